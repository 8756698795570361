"""Work out how a text file is encoded."""

import codecs
import re
from pathlib import Path

CHUNK = 1 << 20
MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# gb18030 reads everything that GBK can.
NAMES = {"utf-8": "UTF-8", "gb18030": "GBK", "cp1252": "Windows-1252"}


def choose_encoding(path: Path, notes: list[str]) -> str:
    """The encoding that a mark declares, or else the likeliest, with a note if it is a guess."""
    with path.open("rb") as file:
        start = file.read(4096)
    for mark, encoding in MARKS.items():
        if start.startswith(mark):
            return encoding
    even, odd = start[::2].count(0), start[1::2].count(0)
    if abs(even - odd) > len(start) / 8:
        encoding = "utf-16-be" if even > odd else "utf-16-le"
        notes.append(f"Read as {encoding.upper()}, a guess. Pass encoding= to overrule it.")
        return encoding

    sample = _lines_beyond_ascii(path)
    texts = {name: text for name in NAMES if (text := _decoded(sample, name)) is not None}
    # Valid UTF-8 is hardly ever an accident, but the GBK for a few short words, such as 猫犬, is.
    if "utf-8" in texts and not _is_accident(texts["utf-8"], texts.get("gb18030", "")):
        return "utf-8"
    texts.pop("utf-8", None)
    if not texts:
        raise ValueError(
            "This is not a table in UTF-8, UTF-16, GBK or Windows-1252. "
            "If it is text in another encoding, name that with encoding=."
        )
    # Where both fit equally, the accents of a Western word are the commoner cause.
    western = _western_share(texts["cp1252"]) if "cp1252" in texts else -1
    chinese = _chinese_share(texts["gb18030"]) if "gb18030" in texts else -1
    encoding = "cp1252" if western >= chinese else "gb18030"
    example = "".join(_words(texts[encoding])[:1])[:20]
    notes.append(
        f"Read as {NAMES[encoding]} ({encoding}), a guess that gives text such as {example!r}. "
        "Pass encoding= to overrule it."
    )
    return encoding


def _lines_beyond_ascii(path: Path) -> bytes:
    """The first lines that tell encodings apart, however deep in the file they lie."""
    sample = b""
    with path.open("rb") as file:
        while len(sample) < CHUNK // 16 and (chunk := file.read(CHUNK) + file.readline(CHUNK)):
            if not chunk.isascii():
                sample += b"".join(line for line in chunk.splitlines(True) if not line.isascii())
    return sample


def _decoded(sample: bytes, encoding: str) -> str | None:
    try:
        return codecs.getincrementaldecoder(encoding)().decode(sample)
    except UnicodeDecodeError:
        return None


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"[A-Za-z\x80-\U0010ffff]+", text) if not word.isascii()]


def _is_accident(as_utf8: str, as_gbk: str) -> bool:
    """Whether UTF-8 gives words of rare marks and letters, where GBK gives everyday Chinese."""
    rare = any(re.search("[\u0180-\u036f]", word) for word in _words(as_utf8))
    foreign = not any(re.search("[A-Za-z\u0800-\U0010ffff]", word) for word in _words(as_utf8))
    return rare and foreign and _chinese_share(as_gbk) == 1


def _chinese_share(text: str) -> float:
    """The share of characters beyond ASCII that are in GB2312, the set of everyday Chinese."""
    characters = [character for character in text if not character.isascii()]
    everyday = sum(bool(character.encode("gb2312", "ignore")) for character in characters)
    return everyday / max(1, len(characters))


def _western_share(text: str) -> float:
    """The share of words spelt like Western ones: mostly plain letters, in a usual case."""

    def is_western(word: str) -> bool:
        letters = re.sub("^[«“‘„¿¡€£\xa0]|[»”’…°€\xa0]$|[’–—]", "", word)
        usual_case = letters.islower() or letters.isupper() or letters.istitle()
        accents = sum(not letter.isascii() for letter in letters)
        few_accents = accents < len(letters) and not re.search("[^A-Za-z]{3}", letters)
        return len(word) == 1 or (letters.isalpha() and usual_case and few_accents)

    words = _words(text)
    return sum(map(is_western, words)) / max(1, len(words))
