"""Python in the browser: how it is bundled, fetched and started."""

import pytest

from course import lessons
from website import forms, python_bundle, sources


def test_without_npm_the_build_says_so_in_one_line(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(python_bundle, "PACKAGE", tmp_path / "absent")
    sources.gather_sources(tmp_path / "source")
    (said,) = capsys.readouterr().out.splitlines()
    assert "npm is not installed" in said
    page = (tmp_path / "source" / "notebooks" / lessons.numbered(3).name).read_text(
        encoding="utf-8"
    )
    assert forms.NO_PYTHON in page


def test_a_second_build_fetches_nothing(site, tmp_path, monkeypatch):
    monkeypatch.setattr(python_bundle, "_fetch", lambda *_: pytest.fail("it fetched again"))
    assert sources.bundle_python(tmp_path)
