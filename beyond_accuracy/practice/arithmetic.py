"""Work out a typed calculation, such as 2(0.9)(0.3)/1.2. The site's typed.js does the same."""

import math
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations

from beyond_accuracy.practice.digits import Typed

NUMBER = r"([1-9]\d{0,2}(?:[, ]\d{3})+(?![\d,])(?:\.\d+)?)|(\d+[.,]?\d*|\.\d+)(?:e([+-]?\d{1,3}))?"
PIECE = re.compile(rf"\s*(?:(?:{NUMBER})(\s*%)?|(\*\*|[-+*/()√]))", re.ASCII)


def calculated(text: str) -> Typed | None:
    if PIECE.sub("", text).strip():
        return None
    pieces = [sign or _number(*number) for *number, sign in PIECE.findall(text)]
    figures = [piece for piece in pieces if piece not in ("+", "-", "(", ")")]
    with suppress(ArithmeticError, ValueError, IndexError):
        value = _sum(pieces)
        if not pieces and abs(value) < 1e15:
            return Typed(value, figures[0].places if len(figures) == 1 else None)
    return None


def without_brackets(working: str) -> Iterator[str]:
    """Each way to leave out some of a calculation's pairs of brackets."""
    pairs, opened = [], []
    for at, sign in enumerate(working):
        if sign == "(":
            opened.append(at)
        elif sign == ")":
            pairs.append((opened.pop(), at))
    for size in range(len(pairs), 0, -1):
        for chosen in combinations(pairs, size):
            gone = sum(chosen, ())
            yield "".join(sign for at, sign in enumerate(working) if at not in gone)


def _number(grouped: str, plain: str, exponent: str, percent: str) -> Typed:
    digits = re.sub("[, ]", "", grouped) or plain.replace(",", ".")
    shift = int(exponent or 0) - 2 * bool(percent)
    return Typed(float(f"{digits}e{shift}"), len(digits.partition(".")[2]) - shift)


def _take(pieces: list[str | Typed], *signs: str) -> str | Typed | None:
    return pieces.pop(0) if pieces and pieces[0] in signs else None


def _sum(pieces: list[str | Typed]) -> float:
    value = _product(pieces)
    while sign := _take(pieces, "+", "-"):
        value += _product(pieces) if sign == "+" else -_product(pieces)
    return value


def _product(pieces: list[str | Typed]) -> float:
    value = _side_by_side(pieces)
    while sign := _take(pieces, "*", "/"):
        value = value * _side_by_side(pieces) if sign == "*" else value / _side_by_side(pieces)
    return value


def _side_by_side(pieces: list[str | Typed]) -> float:
    """As on paper, 1/2(3) is a sixth."""
    value = _power(pieces)
    while pieces and pieces[0] in ("(", "√"):
        value *= _power(pieces)
    return value


def _power(pieces: list[str | Typed]) -> float:
    first = pieces.pop(0)
    if first in ("+", "-"):
        return _power(pieces) * (-1 if first == "-" else 1)
    if first == "√":
        return math.sqrt(_power(pieces))
    value = first.value if isinstance(first, Typed) else _sum(pieces)
    if isinstance(first, str) and not (first == "(" and _take(pieces, ")")):
        raise ValueError(first)
    return math.pow(value, _power(pieces)) if _take(pieces, "**") else value
