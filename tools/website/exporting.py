"""An answer key in the form that the site's typed.js reads."""

import json
import re
from collections.abc import Iterable
from typing import Any

from beyond_accuracy.practice import answers, arithmetic, typed
from helpers.language import say


def exported(key: answers.Ruled) -> dict[str, Any]:
    has_numbers = not all(isinstance(need, str) for need in key.right().values())
    return {
        "parts": key.parts,
        "names": {part: say(part) for part in key.parts if say(part) != part},
        "right": _needs(key.right()),
        "praise": say(key.praise),
        "near": _needs(key.near()),
        "slips": _rules(key.slips()),
        "rules": _rules(key.rules()),
        "patterns": _patterns() if has_numbers else None,
        "letter": typed.LETTER,
        "words": {"blank": say("Give your answer first.")}
        | {
            name.lower(): say(getattr(answers, name))
            for name in [
                "ALIKE",
                "AND",
                "DISAGREES",
                "ROUNDED",
                "SEVERAL",
                "UNFILLED",
                "UNREADABLE",
                "UNREADABLE_PART",
            ]
        },
    }


def _needs(needs: answers.Needs) -> dict[str, Any]:
    """A target's value is text, since JSON has no nan or infinity."""
    return {
        part: need if isinstance(need, str) else [json.dumps(need.value), *need[1:]]
        for part, need in needs.items()
    }


def _rules(rules: Iterable[answers.Rule]) -> list[Any]:
    return [
        [_needs(needs), {"status": verdict.status, "message": say(verdict.message)}]
        for needs, verdict in rules
    ]


def _patterns() -> dict[str, Any]:
    def for_javascript(rewrites: list[tuple[str, str]]) -> list[tuple[str, str]]:
        return [(old, re.sub(r"\\(?:g<(\d)>|(\d))", r"$0\1\2", new)) for old, new in rewrites]

    return {
        "raised": for_javascript(typed.RAISED),
        "rewrites": for_javascript(typed.REWRITES),
        "result_first": for_javascript(typed.RESULT_FIRST),
        "piece": arithmetic.PIECE.pattern,
        **{
            name.lower(): getattr(typed, name)
            for name in [
                "LABEL",
                "MAY_BE_ROUNDED",
                "REFUSED",
                "THOUSANDS_OR_DECIMALS",
                "UNDEFINED",
                "UNIT",
            ]
        },
    }
