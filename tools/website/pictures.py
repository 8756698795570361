"""The pictures that a notebook shows, saved where the site's pages and decks can reach them."""

import base64
import hashlib
import io
from collections.abc import Mapping
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup
from PIL import Image, ImageChops, ImageStat

KINDS = ("image/svg+xml", "image/png", "image/jpeg", "image/gif", "image/webp")
UNSEEN_CHANGE = 2  # of 255, as a root mean square over the pixels


class MissingPicture(Exception):
    pass


def kind_of(data: Mapping[str, str]) -> str | None:
    """The kind of picture in an output or an attachment, if it has one."""
    return next((kind for kind in KINDS if kind in data), None)


def _is_own(source: str) -> bool:
    """Whether a picture is a file or an attachment. Any other address works as it stands."""
    parts = urlsplit(source)
    return parts.scheme == "attachment" or not (parts.scheme or parts.netloc)


def _smaller(png: bytes) -> bytes:
    """A chart needs only 256 colours. A picture that would show their loss is left as it is."""
    picture = Image.open(io.BytesIO(png))
    if picture.mode not in ("RGB", "RGBA") or getattr(picture, "is_animated", False):
        return png
    few = picture.convert("RGB").quantize(method=Image.Quantize.MAXCOVERAGE)
    change = ImageChops.difference(picture.convert("RGBA"), few.convert("RGBA"))
    if max(ImageStat.Stat(change).rms) > UNSEEN_CHANGE:
        return png
    few.save(smaller := io.BytesIO(), "PNG")
    return min(png, smaller.getvalue(), key=len)


@dataclass(frozen=True)
class Pictures:
    """Addresses are for a page in a folder beside `folder`."""

    folder: Path
    notebook: Path

    def of_output(self, output: Any) -> str:
        kind = str(kind_of(output.data))
        width = output.metadata.get(kind, {}).get("width")
        size = f' width="{escape(str(width))}"' if width else ""
        alt = escape(output.data.get("text/plain", ""))
        return f'<img class="picture" src="{self._stored(output.data)}"{size} alt="{alt}">'

    def placed(self, html: str, cell: Any) -> str:
        """The HTML, with each of its own pictures saved and pointed to."""
        if "<img" not in html:
            return html
        page = BeautifulSoup(html, "html.parser")
        own = [image for image in page.select("img[src]") if _is_own(str(image["src"]))]
        for image in own:
            image["src"] = self._address(str(image["src"]), cell)
        return str(page) if own else html

    def _address(self, source: str, cell: Any) -> str:
        """Where to find a picture that a cell names by a path, or has attached."""
        parts = urlsplit(source)
        name = unquote(parts.path)
        if parts.scheme == "attachment":
            if kind_of(attached := cell.get("attachments", {}).get(name, {})):
                return self._stored(attached)
        elif (file := self.notebook.parent / name).is_file():
            return self._saved(file.read_bytes(), file.suffix)
        raise MissingPicture(f"{self.notebook.name} shows the picture {name}, which is not there.")

    def _stored(self, data: Mapping[str, str]) -> str:
        kind = str(kind_of(data))
        is_text = "<" in data[kind]  # as an output's SVG is, though an attached one is not
        content = data[kind].encode() if is_text else base64.b64decode(data[kind])
        return self._saved(content, "." + kind.removeprefix("image/").removesuffix("+xml"))

    def _saved(self, content: bytes, suffix: str) -> str:
        name = hashlib.sha256(content).hexdigest()[:16] + suffix
        if not (file := self.folder / name).exists():  # a lesson and its deck share pictures
            file.write_bytes(_smaller(content) if content.startswith(b"\x89PNG") else content)
        return f"../{self.folder.name}/{name}"
