"""Cut the few thousand characters that the course needs out of Noto Sans CJK."""

from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTCollection

from beyond_accuracy import course

INSTALLED = Path("/usr/share/fonts/opentype/noto")  # by Debian's fonts-noto-cjk
ORIGINAL, FAMILY = "Noto Sans CJK SC", "Course Sans SC"  # or a system's copy could be taken for it
FAMILY_NAME = 1  # among a font's names


def needed(code: str) -> set[str]:
    """Every character of a language's notebooks and messages."""
    catalogue = course.catalogue(code)
    files = [catalogue, *catalogue.parents[1].glob("*.ipynb")]
    return {each for file in files for each in file.read_text(encoding="utf-8") if each > "\u2e7f"}


def commonest() -> set[str]:
    """GB 2312's punctuation and first 3,755 characters, for the titles that a learner writes."""
    rows = 0xA1, 0xA3, *range(0xB0, 0xD8)
    codes = (bytes([row, place]) for row in rows for place in range(0xA1, 0xFF))
    return {code.decode("gb2312", errors="ignore") for code in codes}


def make(code: str, originals: Path) -> None:
    for weight in ("Regular", "Bold"):
        fonts = TTCollection(originals / f"NotoSansCJK-{weight}.ttc", recalcTimestamp=False)
        font = next(each for each in fonts if each["name"].getDebugName(FAMILY_NAME) == ORIGINAL)
        cutter = subset.Subsetter(subset.Options(layout_features=[], hinting=False, name_IDs=["*"]))
        cutter.populate(text="".join(needed(code) | commonest()))
        cutter.subset(font)
        for record in font["name"].names:
            words = str(record).replace(ORIGINAL, FAMILY)
            record.string = words.replace("NotoSansCJKsc", FAMILY.replace(" ", ""))
        font.save(course.catalogue(code).with_name(f"CourseSansSC-{weight}.otf"))
