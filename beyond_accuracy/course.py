"""Which files make up the course, and what it is called. The wheel's build runs this file too."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
# A wheel carries the course inside the package; in a checkout it lies beside it.
ROOT = PACKAGE / "originals" if (PACKAGE / "originals").is_dir() else PACKAGE.parent
FIRST_PAGE = "00_start_here.ipynb"
HANDOUTS = "data.md", "your-files.md"
# How JupyterLab, Windows, macOS and browsers name what they leave lying about.
LEFT_ABOUT = re.compile(r"^(\.|untitled)|(-Copy\d+| - Copy| copy( \d+)?| \(\d+\))(\.\w+)?$", re.I)


def is_stray(inside: Path) -> bool:
    """Whether a file, by its path inside `notebooks` or `images`, is no part of the course."""
    has_no_number = inside.suffix == ".ipynb" and not inside.parts[0][0].isdigit()
    return any(map(LEFT_ABOUT.search, inside.parts)) or (has_no_number and len(inside.parts) == 1)


def files() -> Iterator[tuple[Path, Path]]:
    """Each file of the course, and its place in a working folder."""
    for folder, place in (("notebooks", ""), ("images", "images")):
        for source in sorted((ROOT / folder).rglob("*")):
            if source.is_file() and not is_stray(inside := source.relative_to(ROOT / folder)):
                yield source, place / inside
    for name in HANDOUTS:
        yield ROOT / "docs" / name, Path("docs", name)


def title() -> str:
    """The heading of the first page, less its ": start here"."""
    first_cell = json.loads((ROOT / "notebooks" / FIRST_PAGE).read_bytes())["cells"][0]
    heading = "".join(first_cell["source"]).strip().partition("\n")[0]
    return heading.lstrip("# ").strip().removesuffix(": start here")
