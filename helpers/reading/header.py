"""Find the header among a file's first rows, and the columns that we need in it."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from helpers.text import quoted

Row = tuple[int, list[str]]  # a line number, and that line's cells
Asked = Mapping[str, str | None]  # for each role, the column that the user named

# Compared without case, spaces, underscores, hyphens or dots.
USUAL_NAMES = {
    "actual": "ytrue ytest actual truth label true target groundtruth truelabel trueclass "
    "actuallabel actualclass 真实值 真实标签 实际值 标签",
    "predicted": "ypred predicted prediction pred predictedlabel predictedclass predlabel "
    "预测值 预测标签",
    "score": "yscore yprob yproba score probability prob proba 分数 得分 概率 预测概率",
}


class Header(NamedTuple):
    line: int
    names: list[str]
    places: dict[str, int]  # the position of each role's column


def _plain(name: str) -> str:
    return re.sub(r"[\s_.\-\u200b\ufeff]", "", unicodedata.normalize("NFKC", name).casefold())


def _candidates(names: Sequence[str], asked: Asked) -> dict[str, list[int]]:
    """The positions that could fill each role. A column named for one role fills no other."""
    found = {
        role: [at for at, name in enumerate(names) if name.strip() == wanted]
        or [at for at, name in enumerate(names) if _plain(name) == _plain(wanted)]
        for role, wanted in asked.items()
        if wanted is not None
    }
    taken = {at for places in found.values() for at in places}
    for role in asked.keys() - found.keys():
        usual = USUAL_NAMES[role].split()
        found[role] = [at for at, n in enumerate(names) if _plain(n) in usual and at not in taken]
    return {role: found[role] for role in asked}


def roles_filled(cells: Sequence[str], asked: Asked) -> int:
    return sum(map(bool, _candidates(cells, asked).values()))


def best_fit(rows: Sequence[Row], asked: Asked) -> int:
    """How many roles the most header-like of these rows fills."""
    return max((roles_filled(cells, asked) for _, cells in rows), default=0)


def find_header(rows: Sequence[Row], asked: Asked) -> Header:
    """The first row that fills two roles; failing that, the error that the widest row deserves."""
    filled = [row for row in rows if any(cell.strip() for cell in row[1])]
    if not filled:
        raise ValueError("The file is empty: it has no header and no rows.")
    widest = max(filled, key=lambda row: sum(bool(cell.strip()) for cell in row[1]))
    fitting = [row for row in filled if roles_filled(row[1], asked) >= 2]
    line, cells = max(fitting, key=lambda row: roles_filled(row[1], asked), default=widest)
    names = [cell.strip() for cell in cells]
    listed = f"Line {line} has the columns {quoted([name[:40] for name in names], most=30)}."
    if len(names) < 2:
        raise ValueError(
            f"This is not a table of two or more columns split by commas, semicolons or tabs. "
            f"{listed}"
        )

    candidates = _candidates(names, asked)
    for role, places in candidates.items():
        if len(places) > 1:
            several = quoted([names[at] for at in places])
            raise ValueError(
                f"Several columns fit {role} ({several}). Choose one with {role}=, "
                f"or rename the others. {listed}"
            )
        if not places and asked[role] is not None:
            raise ValueError(f"There is no column {asked[role]!r} for {role}=. {listed}")
    if not candidates["actual"] or not (candidates["predicted"] or candidates["score"]):
        lacking = "predicted= or score=" if candidates["actual"] else "actual="
        raise ValueError(
            f"Cannot tell which column is which. {listed} Name yours with {lacking}. "
            "If that line is data, the file has no header: add one, such as actual,predicted."
        )
    chosen = {role: places[0] for role, places in candidates.items() if places}
    if len(set(chosen.values())) < len(chosen):
        raise ValueError(f"One column was named for two roles. {listed}")
    return Header(line, names, chosen)
