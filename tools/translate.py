"""Keep a translation true: uv run python tools/translate.py messages | accept TWIN | font"""

import argparse
from pathlib import Path

import refresh_notebooks
from beyond_accuracy import course
from beyond_accuracy.files import print_any_name
from course import lessons, twins
from translating import catalogue, font


def list_messages(_: argparse.Namespace) -> None:
    for code in course.translations():
        blank = catalogue.update(code)
        print(f"{course.catalogue(code)}: {len(blank)} to translate", *blank, sep="\n  ")


def accept(options: argparse.Namespace) -> None:
    for path in options.twins:
        if path.resolve() not in twins.every():
            raise ValueError(f"{path} is no twin. Name one such as notebooks/zh/04_f_beta.ipynb.")
        original = lessons.read(lessons.english(path.resolve()))
        twin = refresh_notebooks.rerun(twins.accepted(lessons.read(path), original), path.parent)
        if faults := list(twins.faults(twin, original)):
            raise ValueError("\n  ".join([f"{path} was not accepted.", *faults]))
        refresh_notebooks.store(twin, path)
        print(f"{path} is accepted.")


def main(arguments: list[str] | None = None) -> None:
    print_any_name()
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_subparsers(required=True).add_parser
    add("messages", help="add new messages to the catalogue").set_defaults(run=list_messages)
    accepting = add("accept", help="run a twin that has been mended, and stamp it as up to date")
    accepting.add_argument("twins", nargs="+", type=Path)
    accepting.set_defaults(run=accept)
    cutting = add("font", help="make the Chinese font again, with every character now in use")
    cutting.add_argument("originals", nargs="?", type=Path, default=font.INSTALLED)
    cutting.set_defaults(run=lambda options: font.make("zh", options.originals))
    options = parser.parse_args(arguments)
    try:
        options.run(options)
    except (OSError, ValueError) as error:
        parser.exit(2, f"{error}\n")


if __name__ == "__main__":
    main()
