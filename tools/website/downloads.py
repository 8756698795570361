"""What the site offers to download: each notebook, and the wheel that it needs."""

import base64
import shutil
import tempfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from course import lessons

IN_THE_WHEEL = "beyond_accuracy helpers notebooks images docs pyproject.toml README.md LICENSE"


def offer_notebook(path: Path, folder: Path) -> None:
    """Beside it goes a copy as a script, which is all that a page opened from disk may load."""
    shutil.copy(path, folder)
    content = base64.b64encode(path.read_bytes()).decode()
    script = f'document.currentScript.dataset.content = "{content}";\n'
    (folder / f"{path.name}.js").write_text(script, encoding="ascii")


def offer_wheel(folder: Path) -> str:
    """Returns its name. It is built from a copy, so that no stray notebook is published."""
    unwanted = shutil.ignore_patterns(".*", "__pycache__", *(path.name for path in lessons.STRAYS))
    with tempfile.TemporaryDirectory() as scratch:
        for name in IN_THE_WHEEL.split():
            if (lessons.ROOT / name).is_dir():
                shutil.copytree(lessons.ROOT / name, Path(scratch, name), ignore=unwanted)
            else:
                shutil.copy(lessons.ROOT / name, scratch)
        (wheel,) = WheelBuilder(scratch).build(directory=str(folder), versions=["standard"])
    return Path(wheel).name
