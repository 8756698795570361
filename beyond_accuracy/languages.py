"""The languages that the course has. Each but English is a folder in `notebooks`, such as zh."""

from functools import cache

from beyond_accuracy import course
from helpers import language
from helpers.language import ENGLISH, Language
from helpers.text import quoted

NAMES = "name"  # the context of the entries that name a data set or one of its classes


def set_language(code: str) -> None:
    """Choose the words of pictures, tables, explorers and feedback: "en" or "zh"."""
    language.use(load(code))


def known() -> list[str]:
    return [ENGLISH.code, *course.translations()]


def load(code: str) -> Language:
    if code not in known():
        raise ValueError(f"The course has no language {code!r}. It has {quoted(known())}.")
    return ENGLISH if code == ENGLISH.code else _read(code)


@cache
def _read(code: str) -> Language:
    from babel.messages.pofile import read_po  # which English never needs

    with course.catalogue(code).open("rb") as file:
        catalogue = read_po(file)
    entries = [each for each in catalogue if each.id and each.string and not each.fuzzy]
    messages, names = (
        {str(each.id): str(each.string) for each in entries if each.context == context}
        for context in (None, NAMES)
    )
    fonts = tuple(sorted(course.catalogue(code).parent.glob("*.[ot]tf")))
    return Language(code, catalogue.locale_identifier or code, messages, names, fonts)
