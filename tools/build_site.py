"""Build the site, slides and handouts into _site: uv run --group site python tools/build_site.py"""

import argparse
import gc
import shutil
import tempfile
from pathlib import Path

from sphinx.cmd.build import build_main

from beyond_accuracy import languages
from beyond_accuracy.files import print_any_name
from course import lessons
from course.moves import BadMove
from helpers import language
from website import editions, python_bundle
from website.formulas import BadFormula
from website.pictures import MissingPicture
from website.sources import gather_sources

SITE = lessons.ROOT / "_site"
OPTIONS = "--fail-on-warning", "--nitpicky", "--quiet"


def main(arguments: list[str] | None = None) -> None:
    print_any_name()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--require-code-boxes",
        action="store_true",
        help="fail if Python for the code boxes cannot be built, and leave _site as it was",
    )
    options = parser.parse_args(arguments)
    for path in (path for path in lessons.STRAYS if not path.parent.name.startswith(".")):
        print(f"{path.name} is left out, because it is a copy or its name has no number in front.")
    with tempfile.TemporaryDirectory() as scratch:
        source, built, cache = (Path(scratch, name) for name in ("source", "built", "cache"))
        try:
            gather_sources(source, options.require_code_boxes)
        except (MissingPicture, BadFormula, BadMove) as fault:
            raise SystemExit(f"The site was not built. {fault}") from None
        except python_bundle.Missing as missing:
            why = f"Its code boxes would not run, because {missing}."
            raise SystemExit(f"The site was not built. {why}") from None
        for code in languages.known():
            folders = cache / code, source / editions.folder(code), built / editions.folder(code)
            with language.using(languages.load(code)):
                if build_main([*OPTIONS, "--doctree-dir", *map(str, folders)]):
                    raise SystemExit("The site was not built: see the warnings above.")
        shutil.rmtree(SITE, ignore_errors=True)
        # MyST-NB leaves its working copies of the notebooks there.
        shutil.copytree(built, SITE, ignore=shutil.ignore_patterns("jupyter_execute"))
    print(f"Built. Open {SITE / 'index.html'}")


if __name__ == "__main__":
    gc.set_threshold(50_000)  # Sphinx keeps most of what it makes
    main()
