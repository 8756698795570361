"""Which words the course uses. English is written in the code, and is its own catalogue."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple


class Language(NamedTuple):
    code: str = "en"
    locale: str = "en"  # as Sphinx and JupyterLab name it
    messages: Mapping[str, str] = {}  # by their English
    names: Mapping[str, str] = {}  # of the data sets and their classes
    fonts: tuple[Path, ...] = ()


ENGLISH = _current = Language()


def current() -> Language:
    return _current


def use(language: Language) -> None:
    global _current
    _current = language


@contextmanager
def using(language: Language) -> Iterator[None]:
    before = current()
    use(language)
    try:
        yield
    finally:
        use(before)


def say(message: str, /, **blanks: Any) -> str:
    """A whole sentence or label in the current language, with its {blanks} filled in."""
    words = _current.messages.get(message, message)
    return words.format(**blanks) if blanks else words


def phrase(message: str) -> str:
    """Marks a constant for the catalogue. It goes through `say` when it is shown."""
    return message


def named(label: Any) -> Any:
    """A class of one of the course's data sets, as it is shown. Any other label stays as it is."""
    return _current.names.get(label, label) if isinstance(label, str) else label
