"""Mark a CSV or Excel file of homework answers: uv run python tools/mark.py ANSWERS KEYS"""

import argparse
from pathlib import Path

from beyond_accuracy.files import print_any_name
from sheets.keys import read_keys
from sheets.marking import Marks
from sheets.saving import save_beside
from sheets.spreadsheets import as_csv, as_workbook
from sheets.submissions import read_submissions

FORMATS = {".csv": as_csv, ".xlsx": as_workbook}


def main(arguments: list[str] | None = None) -> None:
    print_any_name()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "answers", type=Path, help="a row for each student, and a column for each part"
    )
    parser.add_argument("keys", type=Path, help="the all-keys.csv that was made with the sheets")
    parser.add_argument("--id-column", metavar="HEADING", help="if the ids' column is in doubt")
    parser.add_argument("--output", type=Path, help="a .csv or .xlsx; default: ANSWERS-marks.xlsx")
    options = parser.parse_args(arguments)
    output = options.output or options.answers.with_name(f"{options.answers.stem}-marks.xlsx")
    if output.suffix.lower() not in FORMATS:
        parser.error("The name after --output must end in .csv or .xlsx.")
    try:
        keys = read_keys(options.keys)
        marks = Marks(keys, read_submissions(options.answers, keys, options.id_column))
        (written,) = save_beside({output: FORMATS[output.suffix.lower()](marks.rows)})
    except (OSError, ValueError) as error:
        parser.exit(2, f"{error}\n")
    print(*marks.summary(), f"\nThe marks are in {written}", sep="\n")


if __name__ == "__main__":
    main()
