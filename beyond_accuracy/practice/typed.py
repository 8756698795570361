"""Numbers and letters as people type them. The site's typed.js reads them in the same way."""

import ast
import math
import operator
import re
import unicodedata
from contextlib import suppress
from typing import Any

from beyond_accuracy.practice.feedback import is_number

SIGNS = str.maketrans({"×": "*", "÷": "/", "−": "-", "^": "**", **dict.fromkeys("€$£¥_", "")})
NUMBER = r"([1-9]\d{0,2}(?:,\d{3})+(?![\d,])(?:\.\d+)?)|((?:\d+[.,]?\d*|\.\d+)(?:e[+-]?\d+)?)"
PIECE = re.compile(rf"\s*(?:(?:{NUMBER})(\s*%)?|(\*\*|[-+*/()]))", re.ASCII)
OPERATIONS: dict[type, Any] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
LONGEST = 200


def as_letter(given: Any) -> str:
    return unicodedata.normalize("NFKC", str(given)).strip(" \t\n.,()。、\"'“”‘’").upper()


def as_number(given: Any) -> float | None:
    """A number, also from text such as "0.5", "50%", "18/24" or "undefined"."""
    with suppress(ArithmeticError, ValueError, SyntaxError, KeyError):
        if is_number(given):
            return float(given)
        if isinstance(given, str) and len(given) <= LONGEST:
            # Before NFKC, which would turn 3² into 32.
            text = unicodedata.normalize("NFKC", given.replace("²", "**2").replace("³", "**3"))
            text = text.lower().translate(SIGNS).strip().rstrip(".。")
            return math.nan if text in ("undefined", "nan") else _calculated(text)
    return None


def _calculated(text: str) -> float | None:
    pieces = []
    for grouped, plain, percent, sign in PIECE.findall(text):
        digits = grouped.replace(",", "") or plain.replace(",", ".")
        pieces.append(sign or repr(float(digits) / (100 if percent else 1)))
    if PIECE.sub("", text).strip():
        return None
    value = _value(ast.parse(" ".join(pieces), mode="eval").body)
    return value if math.isfinite(value) else None


def _value(node: Any) -> float:
    if isinstance(node, ast.Constant):
        return float(node.value)  # type: ignore[arg-type]
    operands = [node.operand] if isinstance(node, ast.UnaryOp) else ast.iter_child_nodes(node)
    operation = OPERATIONS[type(getattr(node, "op", None))]
    return operation(*(_value(each) for each in operands if isinstance(each, ast.expr)))
