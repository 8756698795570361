"""Write files without ever replacing one that says something else."""

from collections.abc import Mapping
from itertools import count
from pathlib import Path


def _clashes(files: Mapping[Path, bytes]) -> list[Path]:
    return [path for path, data in files.items() if path.exists() and path.read_bytes() != data]


def save(files: Mapping[Path, bytes]) -> list[Path]:
    """All of them, or none."""
    if clashes := _clashes(files):
        raise FileExistsError(f"{clashes[0]} holds a different sheet. Choose another --folder.")
    for path, data in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    return list(files)


def save_beside(files: Mapping[Path, bytes]) -> list[Path]:
    """If a name is taken, all the names get the same number: marks-2.csv, and so on."""
    numbered = (
        {path.with_stem(path.stem + f"-{n}" * (n > 1)): data for path, data in files.items()}
        for n in count(1)
    )
    return save(next(renamed for renamed in numbered if not _clashes(renamed)))
