"""Make a printable problem sheet and its worked key: uv run python tools/homework.py SEED..."""

import argparse
from pathlib import Path

from sheets.pages import write
from sheets.problems import PROBLEMS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seeds", nargs="+", type=int, metavar="SEED", help="one per student")
    parser.add_argument("--folder", type=Path, default=Path("homework"), help="default: homework")
    parser.add_argument(
        "--through",
        type=int,
        default=10,
        choices=range(min(PROBLEMS), 11),
        metavar="LESSON",
        help="set only problems that need no later lesson",
    )
    options = parser.parse_args()
    try:
        for seed in options.seeds:
            print(*write(seed, options.folder, options.through))
    except OSError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
