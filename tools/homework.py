"""Make a problem sheet and a key for each student: uv run python tools/homework.py ID..."""

import argparse
from getpass import getpass
from pathlib import Path

from beyond_accuracy.files import print_any_name
from course.lessons import NUMBERS
from helpers.text import counted
from sheets import keys, pages
from sheets.folder import SECRET, keep_out_of_git, locked, pages_in, tables_in
from sheets.problems import PROBLEMS
from sheets.saving import save, save_beside
from sheets.secret import NO_FIRST_EDITION, secret_for
from sheets.sheet import sheet_for
from sheets.spreadsheets import read_table
from sheets.students import Student, class_list, same_form

NO_TABLE = (
    "{} has sheets, but no all-keys.csv to check new ones against. Put that file back, or list the "
    "earlier students too. Choose another --folder only for a new set."
)


def command_line() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__)
    add, last = parser.add_argument, max(NUMBERS)
    add("students", nargs="*", metavar="ID", help="one for each student, such as 101 or ab123")
    add("--class-list", type=Path, metavar="FILE", help="a text, CSV or Excel file of ids")
    add("--id-column", metavar="HEADING", help="the class list's column of ids, if it is in doubt")
    add("--encoding", help="of the class list, such as gbk, if its headings come out garbled")
    add("--edition", type=int, choices=[1, 2], help="not needed: only 2 can be drawn")
    add("--secret", nargs="?", const=True, help="in place of a random one; bare, it asks")
    add("--folder", type=Path, default=Path("homework"), help="default: homework")
    add(
        "--since", type=int, default=1, metavar="LESSON", help="leave out earlier lessons' problems"
    )
    add("--through", type=int, default=last, metavar="LESSON", help="leave out later ones")
    return parser


def ask_for_secret() -> str:
    """Twice, because it is not shown, and a slip would make sheets that cannot be made again."""
    if (secret := getpass("Secret: ")) != getpass("The secret again: "):
        raise ValueError("The two secrets differ, so nothing was written.")
    return secret


def students_of(options: argparse.Namespace) -> list[Student]:
    if options.class_list and options.students:  # perhaps the loose words of an unquoted secret
        raise ValueError(
            "Give ids or a class list, not both. A secret with spaces needs quotation marks."
        )
    if options.class_list:
        table = read_table(options.class_list, options.encoding)
        students, taken = class_list(table, options.id_column)
        print(*table.remarks(), f"{table.name}: {taken}", sep="\n")
        return students
    typed = {same_form(student): Student(student.strip()) for student in options.students}
    if not typed or "" in typed:
        raise ValueError("Give each student's id, or a file of them with --class-list.")
    return list(typed.values())


def write_sheets(options: argparse.Namespace) -> None:
    if options.edition == 1:
        raise ValueError(NO_FIRST_EDITION)
    if options.since > options.through:
        raise ValueError(f"--since {options.since} comes after --through {options.through}.")
    students = students_of(options)
    taught = [lesson for lesson in PROBLEMS if lesson in NUMBERS]
    lessons = [lesson for lesson in taught if options.since <= lesson <= options.through]
    if not lessons:
        others = f"These do: {', '.join(map(str, taught))}." if taught else "Nor has any other."
        raise ValueError(f"Those lessons have no problems. {others}")
    given = ask_for_secret() if options.secret is True else options.secret
    if given is not None and not given.strip():
        raise ValueError("The secret is empty, so anyone could make these keys.")

    with locked(folder := options.folder):
        secret, is_new = secret_for(folder, given, lessons)
        sheets = {student: sheet_for(student.id, lessons, secret) for student in students}
        own = {
            folder / name: page
            for sheet in sheets.values()
            for name, page in pages.own_pages(sheet, pages.HAND_OUT).items()
        }
        # With no table to check the secret against, only a page that is drawn again can show it.
        if (held := pages_in(folder)) and not tables_in(folder) and held.isdisjoint(own):
            raise ValueError(NO_TABLE.format(folder))
        keep_out_of_git(folder)
        if is_new:  # before any sheet, so that an interrupted run can be finished
            save({folder / SECRET: f"{secret}\n".encode()})
        save(own, pages.alike)
        pile, table = save_beside(
            {
                folder / "all-sheets.html": pages.page(list(sheets.values())),
                folder / "all-keys.csv": keys.table(sheets),
            }
        )
    print(f"{folder} holds a sheet and a key for {counted(len(sheets), 'student')}.")
    print(f"Their sheets are in {pile} to print, and their keys in {table}.")
    if secret is None:
        print("This set has no secret, so anyone with the course can make its keys.")
    elif given is None:
        print(f"Keep {folder / SECRET}, for students who join late.")
    print(f"Share only {folder / pages.HAND_OUT}, which holds no keys.")


def main(arguments: list[str] | None = None) -> None:
    print_any_name()
    parser = command_line()
    options, unknown = parser.parse_known_args(arguments)
    if unknown:  # argparse would repeat them, and one may be the secret after a mistyped option
        parser.error("An option is not recognised, or there are ids on both sides of one.")
    try:
        write_sheets(options)
    except (OSError, ValueError) as error:
        parser.exit(2, f"{error}\n")
    except KeyboardInterrupt:
        parser.exit(130, "\nStopped. Every file is whole. Run the same command to finish.\n")


if __name__ == "__main__":
    main()
