"""Build the site, slides and handouts into _site: uv run --group site python tools/build_site.py"""

import shutil
import tempfile
from pathlib import Path

from sphinx.cmd.build import build_main

from beyond_accuracy.files import print_any_name
from course import lessons
from website.pictures import MissingPicture
from website.sources import gather_sources

SITE = lessons.ROOT / "_site"


def main() -> None:
    print_any_name()
    for path in (path for path in lessons.STRAYS if not path.parent.name.startswith(".")):
        print(f"{path.name} is left out, because it is a copy or its name has no number in front.")
    with tempfile.TemporaryDirectory() as scratch:
        source, built, cache = (Path(scratch, name) for name in ("source", "built", "cache"))
        try:
            gather_sources(source)
        except MissingPicture as missing:
            raise SystemExit(f"The site was not built. {missing}") from None
        options = ["--fail-on-warning", "--nitpicky", "--quiet", "--doctree-dir", str(cache)]
        if build_main([*options, str(source), str(built)]):
            raise SystemExit("The site was not built: see the warnings above.")
        shutil.rmtree(SITE, ignore_errors=True)
        shutil.copytree(built, SITE)
    print(f"Built. Open {SITE / 'index.html'}")


if __name__ == "__main__":
    main()
