"""Where the lessons are, and how to read their parts."""

import re
from html import unescape
from pathlib import Path
from typing import Any

import nbformat

ROOT = Path(__file__).resolve().parents[2]
NOTEBOOKS = sorted((ROOT / "notebooks").glob("*.ipynb"))
LESSONS = [path for path in NOTEBOOKS if not path.name.startswith("00")]


def read(path: Path) -> Any:
    return nbformat.read(path, as_version=4)


def tagged(notebook: Any, tag: str) -> list[Any]:
    return [cell for cell in notebook.cells if tag in cell.metadata.get("tags", [])]


def title(notebook: Any) -> str:
    return str(notebook.cells[0].source.splitlines()[0].removeprefix("# "))


def without_comments(markdown: str) -> str:
    return re.sub(r"\s*<!--.*?-->", "", markdown, flags=re.DOTALL)


def quiz_options(cell: Any) -> list[tuple[str, str, str]]:
    """Each option of a quiz question as (text, verdict in bold, explanation)."""
    option = r"<details><summary>(.*?)</summary><p><b>(.*?)</b>\s*(.*?)</p></details>"
    return [
        (unescape(text), unescape(verdict), unescape(why))
        for text, verdict, why in re.findall(option, cell.source, flags=re.DOTALL)
    ]


def is_explorer(output: Any) -> bool:
    return 'class="explorer"' in output.get("data", {}).get("text/html", "")


def explorers(notebook: Any) -> list[Any]:
    """The cells that show an explorer."""
    return [cell for cell in notebook.cells if any(map(is_explorer, cell.get("outputs", [])))]
