"""Write files and messages so that neither is left half done."""

import io
import os
import sys
from pathlib import Path


def write_whole(path: Path, content: bytes) -> None:
    """Written aside and then moved, so that an interruption leaves the old file or the new one."""
    aside = path.with_name(f".{path.name}.partial")
    try:
        with aside.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        aside.replace(path)
    finally:
        aside.unlink(missing_ok=True)


def print_any_name() -> None:
    """On Windows a pipe may take only Western letters, and a folder's name may have others."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
