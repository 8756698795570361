"""Show users' text as typed, in any script that an installed font can draw."""

import unicodedata
import warnings
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from matplotlib import font_manager

from helpers import language

FONT = "DejaVu Sans"  # comes with matplotlib, so a picture looks the same everywhere
PREFERRED = ("Noto Sans CJK SC", "Microsoft YaHei", "PingFang SC", "Noto Sans CJK JP")


def lettering(texts: list[str]) -> tuple[list[str], dict[str, Any]]:
    """The texts, and the text options that draw them. What no font has becomes its code point."""
    lacking = frozenset("".join(texts)) - _characters(font_manager.findfont(FONT)) - {"\n"}
    shipped = language.current().fonts
    lacking = lacking.difference(*(_characters(str(path)) for path in shipped))
    families, lacking = _families_for(lacking) if lacking else ((), lacking)
    if lacking:
        warnings.warn(
            f"No installed font can draw {''.join(sorted(lacking))!r}, so the picture shows code "
            "points. For Chinese, Japanese or Korean, install Noto Sans CJK (fonts-noto-cjk on "
            "Debian and Ubuntu) and restart the kernel.",
            stacklevel=4,
        )
    codes = {ord(character): f"[U+{ord(character):04X}]" for character in lacking}
    options = {
        "parse_math": False,
        "fontfamily": [FONT, *{_added(path) for path in shipped}, *families],
    }
    return [text.translate(codes) for text in texts], options


def width_in_ems(text: str) -> float:
    """Roughly how wide the longest line of a text is."""
    wide = {"W": 1.0, "F": 1.0}
    return max(
        sum(wide.get(unicodedata.east_asian_width(c), 0.72 if c.isupper() else 0.62) for c in line)
        for line in text.split("\n")
    )


@cache
def _added(path: Path) -> str:
    """Returns its family."""
    font_manager.fontManager.addfont(path)
    return font_manager.fontManager.ttflist[-1].name


@cache
def _characters(path: str) -> frozenset[str]:
    try:
        return frozenset(map(chr, font_manager.get_font(path).get_charmap()))
    except (OSError, RuntimeError):  # uninstalled since matplotlib listed it, or unreadable
        return frozenset()


@cache
def _families_for(characters: frozenset[str]) -> tuple[tuple[str, ...], frozenset[str]]:
    """Families for matplotlib to try in turn, glyph by glyph, and what none of them has."""
    manager = font_manager.fontManager
    # matplotlib lists the fonts once, and so misses any installed later.
    for path in set(font_manager.findSystemFonts()) - {font.fname for font in manager.ttflist}:
        if characters & _characters(path):
            with suppress(NotImplementedError):  # a font of bitmaps, as colour emoji are
                manager.addfont(path)
    files = {font.name: font.fname for font in manager.ttflist if font.style == "normal"}
    families = []
    for name in [*(name for name in PREFERRED if name in files), *sorted(files)]:
        is_placeholder = "lastresort" in name.lower().replace(" ", "")
        if characters and not is_placeholder and characters & _characters(files[name]):
            families.append(name)
            characters -= _characters(files[name])
    return tuple(families), characters
