"""The documented update replaces an installed course, and brings a learner's folder up to date."""

import shlex
import shutil
import sys
import zipfile
from pathlib import Path
from typing import NamedTuple

import nbformat
import pytest

from beyond_accuracy import course
from course import lessons
from forking import cells_of, commit_all, copy_of_the_course, git, locked_requirements, run

# One worker runs them all, so that the releases are built once.
pytestmark = [pytest.mark.usefixtures("own_signatures"), pytest.mark.xdist_group("upgrading")]
RELEASED = "29e94d8"  # the last that was version 0.1.0
UPDATES = {
    "pip-wheel": "pip install FILE",
    "pip-git": 'pip install "git+URL"',
    "uv-wheel": "uv pip install FILE",
    "uv-git": 'uv pip install --upgrade-package beyond-accuracy "git+URL"',
}
CORRECTION, NOTE = "A correction.", "my_note = 'Ask about this.'"


class Release(NamedTuple):
    commit: str
    wheel: Path


def append(cell, path):
    notebook = lessons.read(path)
    notebook.cells.append(cell)
    nbformat.write(notebook, path)


def build(source, folder, *options):
    run(source, "uv", "build", *options, "--out-dir", folder)
    (wheel,) = folder.glob("*.whl")
    return wheel


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    return tmp_path_factory.mktemp("repository")


@pytest.fixture(scope="module")
def releases(repository, tmp_path_factory):
    """Successive commits: the release if our history has it, today's course, and a correction."""
    scratch, made = tmp_path_factory.mktemp("releases"), {}

    def release(name):
        made[name] = Release(commit_all(repository), build(repository, scratch / name, "--wheel"))

    if git(lessons.ROOT, "rev-list", "--ignore-missing", "--max-count=1", RELEASED, "--"):
        git(lessons.ROOT, "archive", "--output", scratch / "released.zip", RELEASED)
        shutil.unpack_archive(scratch / "released.zip", repository)
        release(RELEASED)
        git(repository, "rm", "-r", ".")
    copy_of_the_course(repository)
    release("today")
    append(nbformat.v4.new_markdown_cell(CORRECTION), repository / "notebooks" / course.FIRST_PAGE)
    release("corrected")
    return made


def packed(wheel):
    with zipfile.ZipFile(wheel) as archive:
        return {name: archive.read(name) for name in archive.namelist() if "dist-info" not in name}


def installed(site):
    files = [*site.glob("beyond_accuracy/**/*"), *site.glob("helpers/**/*")]
    kept = (path for path in files if path.is_file() and path.suffix != ".pyc")
    return {path.relative_to(site).as_posix(): path.read_bytes() for path in kept}


def differences(one, other):
    return sorted(name for name in one | other if one.get(name) != other.get(name))


@pytest.fixture(scope="module")
def libraries(tmp_path_factory):
    folder = tmp_path_factory.mktemp("libraries")
    run(folder, "uv", "venv", "--python", sys.executable)
    run(folder, "uv", "pip", "install", "pip", *locked_requirements(folder))
    return folder / ".venv"


@pytest.fixture
def environment(libraries, monkeypatch):
    """Has all but the course. The tests take turns in it, as a new one must compile it all."""
    monkeypatch.setenv("UV_PYTHON", str(libraries))
    yield libraries
    run(libraries.parent, "uv", "pip", "uninstall", "beyond-accuracy")


@pytest.mark.parametrize("way", UPDATES)
def test_the_update_takes(way, releases, repository, environment, tmp_path):
    """From the release, and by two of the ways from one commit to the next as well."""
    first, *between, last = releases.values()
    programs, origin = environment / "bin", tmp_path / "origin"
    git(tmp_path, "clone", "--bare", repository, origin)

    def install_and_start(release):
        git(origin, "update-ref", "HEAD", release.commit)
        program, *rest = shlex.split(UPDATES[way].replace("URL", origin.as_uri()))
        rest = [release.wheel if word == "FILE" else word for word in rest]
        run(tmp_path, programs / "pip" if program == "pip" else program, *rest)
        run(tmp_path, programs / "beyond-accuracy", "--copy-only")

    install_and_start(first)
    worked = tmp_path / "my-course" / lessons.LESSONS[0].name
    append(nbformat.v4.new_code_cell(NOTE), worked)
    for new in [*(between if way in ("pip-wheel", "uv-git") else []), last]:
        install_and_start(new)
        (record,) = environment.glob("lib/*/site-packages/beyond_accuracy-*.dist-info")
        assert record.stem == new.wheel.name.removesuffix("-py3-none-any.whl")
        assert differences(installed(record.parent), packed(new.wheel)) == []
    assert cells_of(worked.with_name(course.FIRST_PAGE))[-1][1] == CORRECTION
    assert NOTE in [source for _, source, _ in cells_of(worked)]


def test_these_are_the_documented_commands():
    guide = (lessons.ROOT / "docs" / "installing.md").read_text(encoding="utf-8")
    assert [command for command in UPDATES.values() if f"`{command}`" not in guide] == []


def test_an_sdist_gives_the_clones_wheel(releases, repository, tmp_path):
    wheel, expected = build(repository, tmp_path), releases["corrected"].wheel  # through an sdist
    assert wheel.name == expected.name
    assert differences(packed(wheel), packed(expected)) == []


def test_a_zip_gives_the_clones_wheel(releases, repository, tmp_path):
    git(repository, "archive", "--output", tmp_path / "download.zip", "HEAD")
    shutil.unpack_archive(tmp_path / "download.zip", tmp_path / "download")
    wheel = build(tmp_path / "download", tmp_path, "--wheel")
    # The time may differ, if our commits came within one second.
    assert wheel.name.partition("+")[2] == releases["corrected"].wheel.name.partition("+")[2]


def test_uv_run_needs_no_network_after_a_pull(releases, repository, tmp_path):
    git(tmp_path, "clone", repository, clone := tmp_path / "clone")
    git(clone, "reset", "--hard", releases["today"].commit)
    quick = "--no-dev", "--no-compile-bytecode", "--python", sys.executable
    run(clone, "uv", "sync", *quick)
    git(clone, "pull", "--ff-only")
    offline = "--offline", "--cache-dir", tmp_path / "empty"
    run(clone, "uv", "run", *quick, *offline, "python", "-c", "import beyond_accuracy")
    assert git(clone, "status", "--porcelain") == ""
