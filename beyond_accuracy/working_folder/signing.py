"""Jupyter runs the scripts in a notebook's outputs, such as an explorer's, only if it is signed."""

import logging
import sqlite3
from collections.abc import Callable
from typing import Any

from nbformat.sign import NotebookNotary


class Signer:
    """The course works unsigned, so a data folder that cannot be written stops nothing."""

    def __init__(self) -> None:
        self.has_failed = False
        self._notary: Any = None

    def sign(self, notebook: Any) -> None:
        self._asking(lambda notary: notary.sign(notebook))

    def trusts(self, notebook: Any) -> bool:
        if notebook.get("nbformat") != 4:  # which Jupyter's own check takes for granted
            return False
        return bool(self._asking(lambda notary: notary.check_signature(notebook)))

    def close(self) -> None:
        if self._notary:
            self._notary.store.close()

    def _asking(self, question: Callable[[Any], Any]) -> Any:
        try:
            self._notary = self._notary or NotebookNotary(log=logging.Logger("", logging.ERROR))
            self.has_failed |= self._notary.store.db_file == ":memory:"  # its own last resort
            return question(self._notary)
        except (OSError, sqlite3.Error):
            self.has_failed = True
            return None
