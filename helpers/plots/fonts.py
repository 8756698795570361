"""Show users' text as typed, in any script that an installed font can draw."""

import unicodedata
import warnings
from functools import cache
from typing import Any

from matplotlib import font_manager

FONT = "DejaVu Sans"  # comes with matplotlib, so a picture looks the same everywhere
PREFERRED = ("Noto Sans CJK SC", "Microsoft YaHei", "PingFang SC", "Noto Sans CJK JP")
AS_TYPED: dict[str, Any] = {"parse_math": False, "fontfamily": FONT}


def lettering(texts: list[str]) -> tuple[list[str], dict[str, Any]]:
    """The texts, and the text options that draw them. What no font has becomes its code point."""
    lacking = frozenset("".join(texts)) - _characters(font_manager.findfont(FONT)) - {"\n"}
    if not lacking:
        return texts, AS_TYPED
    if family := _family_with(lacking):
        return texts, AS_TYPED | {"fontfamily": [FONT, family]}
    warnings.warn(
        f"No installed font has {''.join(sorted(lacking))!r}. For Chinese, Japanese or Korean, "
        "install Noto Sans CJK (fonts-noto-cjk on Debian and Ubuntu) and restart the kernel.",
        stacklevel=4,
    )
    codes = {ord(character): f"[U+{ord(character):04X}]" for character in lacking}
    return [text.translate(codes) for text in texts], AS_TYPED


def width_in_ems(text: str) -> float:
    """Roughly how wide the longest line of a text is."""
    wide = {"W": 1.0, "F": 1.0}
    return max(
        sum(wide.get(unicodedata.east_asian_width(c), 0.72 if c.isupper() else 0.62) for c in line)
        for line in text.split("\n")
    )


@cache
def _characters(path: str) -> frozenset[str]:
    try:
        return frozenset(map(chr, font_manager.get_font(path).get_charmap()))
    except (OSError, RuntimeError):  # uninstalled since matplotlib listed it, or unreadable
        return frozenset()


@cache
def _family_with(characters: frozenset[str]) -> str | None:
    manager = font_manager.fontManager
    # matplotlib lists the fonts once, and so misses any installed later.
    for path in set(font_manager.findSystemFonts()) - {font.fname for font in manager.ttflist}:
        if characters <= _characters(path):
            manager.addfont(path)
    for font in sorted(manager.ttflist, key=lambda font: (font.name not in PREFERRED, font.name)):
        is_placeholder = "lastresort" in font.name.lower().replace(" ", "")
        if not is_placeholder and characters <= _characters(font.fname):
            return font.name
    return None
