"""What the project says that it needs, which version it is, and how it says to install it."""

import os
import re
import shutil
import sys
import tomllib
import warnings

import pytest
import yaml

from beyond_accuracy import course
from building.version import ARCHIVED, version
from course.lessons import ROOT
from forking import commit_all, git

NOON = 1_800_014_400  # on 15 January 2027, in UTC


def test_conda_and_uv_list_the_same_packages():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    conda = yaml.safe_load((ROOT / "environment.yml").read_text(encoding="utf-8"))
    *packages, pip = conda["dependencies"]
    wanted = [*project["project"]["dependencies"], *project["dependency-groups"]["dev"]]
    python = "python" + project["project"]["requires-python"]
    assert sorted([*packages, *pip["pip"]]) == sorted([python, "pip", "-e .", *wanted])


def test_git_passes_over_a_lecturers_marks_but_not_the_courses_tables(tmp_path):
    private = "class.csv", "class.txt", "answers-marks-2.xlsx", "week-3/answers.csv", "quiz.xml"
    ours = ["helpers/data/spam.csv", "notebooks/data/birds.xlsx", "tests/released/folder.zip"]
    for name in (*private, *ours):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    shutil.copy(ROOT / ".gitignore", tmp_path)
    commit_all(tmp_path)
    assert git(tmp_path, "ls-files").split() == [".gitignore", *ours]


def test_whatever_is_imported_is_declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    needed = project["project"]["dependencies"]
    optional = [
        *needed,
        *(each for group in project["dependency-groups"].values() for each in group),
    ]
    for script in (ROOT / "tools").glob("*.py"):  # one may declare its own, in its first lines
        listed = re.findall(r"^# (dependencies = .*)", script.read_text(encoding="utf-8"), re.M)
        optional += tomllib.loads("".join(listed)).get("dependencies", [])
    tools = {path.stem for path in [*ROOT.glob("tools/*"), *ROOT.glob("tools/website/*.py")]}
    own = {
        "beyond_accuracy",
        "helpers",
        *tools,
        *(path.stem for path in (ROOT / "tests").rglob("*.py")),
        *(path.parent.name for path in (ROOT / "tests").glob("*/__init__.py")),
    }
    packages = {
        "bs4": "beautifulsoup4",
        "PIL": "pillow",
        "sklearn": "scikit-learn",
        "svg": "svg.py",
        "jupyter_core": "jupyter_core",
        "yaml": "pyyaml",
        "markdown_it": "markdown-it-py",
    }
    folders = {"helpers": needed, "beyond_accuracy": needed, "tools": optional, "tests": optional}
    for folder, declared in folders.items():
        files = [path for path in (ROOT / folder).rglob("*.py") if "node_modules" not in path.parts]
        source = "\n".join(path.read_text(encoding="utf-8") for path in files)
        modules = set(
            re.findall(
                r"^ *(?:from|import) (\w+)(?:[\w.]*)(?: import | as |$)", source, re.MULTILINE
            )
        )
        outside = modules - own - sys.stdlib_module_names
        imported = {packages.get(name, name.lower().replace("_", "-")) for name in outside}
        assert imported and imported - {re.split("[>=]", each)[0] for each in declared} == set()


def test_the_warning_that_windows_gives_is_no_error():
    warnings.warn("Proactor event loop does not implement add_reader", RuntimeWarning, stacklevel=1)
    with pytest.raises(RuntimeWarning):
        warnings.warn("any other", RuntimeWarning, stacklevel=1)


def test_the_lock_holds_no_version_of_ours_and_no_mirror():
    lock = (ROOT / "uv.lock").read_text(encoding="utf-8")
    (ours,) = (each for each in tomllib.loads(lock)["package"] if "editable" in each["source"])
    assert "version" not in ours
    assert set(re.findall(r"://([^/]+)", lock)) == {"pypi.org", "files.pythonhosted.org"}


@pytest.fixture
def clone(tmp_path, monkeypatch):
    """The least that has a version, with one commit."""
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    root = tmp_path / "clone"
    copied = ".gitattributes", ".gitignore", "pyproject.toml", "beyond_accuracy/course.py"
    written = ARCHIVED, "helpers/counts.py", "notebooks/01_one.ipynb"
    for name in (*copied, *written, *(f"docs/{name}" for name in course.HANDOUTS)):
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes((ROOT / name).read_bytes() if name in copied else b"")
    (root / ARCHIVED).write_bytes(b"$Format:%ct %H$\n")  # ours is filled in, if we are in a ZIP
    monkeypatch.setenv("GIT_COMMITTER_DATE", f"{NOON} +0800")
    commit_all(root)
    return root


def rank(root):
    return tuple(map(int, version(root).partition("+")[0].split(".")))


def download_zip(clone, folder):
    git(clone, "archive", "--output", folder.with_suffix(".zip"), "HEAD")
    shutil.unpack_archive(folder.with_suffix(".zip"), folder)
    return folder


def test_the_version_is_the_commits_time_and_hash(clone):
    name = git(clone, "rev-parse", "HEAD")[:7]
    assert re.fullmatch(rf"2027\.1\.15\.120000\+g{name}\.f[0-9a-f]{{7}}", version(clone))


@pytest.mark.parametrize("seconds_later", [1, 0, -86_400, 20 * 86_400])
def test_a_commit_is_above_its_parent_whatever_the_clock_says(clone, monkeypatch, seconds_later):
    monkeypatch.setenv("GIT_COMMITTER_DATE", f"{NOON + seconds_later} +0000")
    for _ in range(2):
        before = rank(clone)
        commit_all(clone)
        assert rank(clone) > before


def test_a_merge_is_above_both_its_parents(clone, monkeypatch):
    git(clone, "checkout", "-b", "ahead")
    monkeypatch.setenv("GIT_COMMITTER_DATE", f"{NOON + 60} +0000")
    commit_all(clone)
    ahead = rank(clone)
    git(clone, "checkout", "-")
    monkeypatch.setenv("GIT_COMMITTER_DATE", f"{NOON + 1} +0000")
    git(clone, "merge", "--no-ff", "--no-edit", "ahead")
    assert rank(clone) > ahead


def test_a_zip_and_a_shallow_clone_have_their_commits_version(clone, tmp_path, monkeypatch):
    monkeypatch.setenv("GIT_COMMITTER_DATE", f"{NOON + 60} +0000")
    commit_all(clone)
    git(tmp_path, "clone", "--depth=1", clone.as_uri(), "shallow")
    unpacked = download_zip(clone, tmp_path / "unpacked")
    assert version(unpacked) == version(tmp_path / "shallow") == version(clone)


def test_a_zip_takes_no_version_from_a_repository_around_it(clone):
    before, unpacked = version(clone), download_zip(clone, clone / "unpacked")
    commit_all(clone)
    assert version(unpacked) == before


def test_a_clone_that_another_user_owns_keeps_its_version(clone, monkeypatch):
    before = version(clone)
    monkeypatch.setenv("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1")
    assert version(clone) == before
    assert "pyproject.toml" in git(clone, "ls-files")


def test_with_no_git_program_the_newest_file_gives_the_time(clone, monkeypatch):
    monkeypatch.setenv("PATH", "")
    for path in clone.rglob("*"):
        os.utime(path, (NOON, NOON + (path.name == "counts.py")))
    assert re.fullmatch(r"2027\.1\.15\.120001\+f[0-9a-f]{7}", version(clone))


@pytest.mark.parametrize(
    ("name", "ships"),
    [
        ("notebooks/01_one.ipynb", True),
        ("helpers/counts.py", True),
        ("beyond_accuracy/new/table.json", True),
        ("notebooks/01_one-Copy1.ipynb", False),
        ("helpers/__pycache__/counts.pyc", False),
    ],
)
def test_an_uncommitted_edit_changes_the_version_if_it_ships(clone, name, ships):
    before = version(clone)
    (clone / name).parent.mkdir(exist_ok=True)
    (clone / name).write_bytes(b"edited")
    assert (version(clone) != before) == ships


PROGRAM = r"(uv|uvx|pipx?|python3?|git|conda|npm|pytest|beyond-accuracy|cd|export|source) "
NOT_IN_POWERSHELL = re.compile(
    r"""&& | \|\| | \s<\s | \s<< | \s\\$ | /dev/null | \$\{?(?!HOME|PWD)[A-Z_]{2,}\b
    | ^[A-Z_]+=\S*\s | ^(export|source|which|touch|grep|sudo)\s | ^rm\s-rf""",
    re.VERBOSE,
)


def not_for_powershell(page):
    """Commands, in shell blocks or in backticks, that Windows PowerShell 5.1 cannot run."""
    fence = None
    for number, line in enumerate(map(str.strip, page.splitlines()), start=1):
        if line.startswith("```"):
            fence = line[3:] if fence is None else None
            continue
        pieces = re.findall(r"`([^`]+)`", line.replace(r"\|", "|")) if fence is None else [line]
        for piece in pieces:
            is_shell = fence in ("sh", "bash", "shell", "console", "powershell")
            is_command = is_shell or re.match(rf"([A-Z_]+=\S* )*{PROGRAM}", piece)
            if is_command and NOT_IN_POWERSHELL.search(piece.partition(" # ")[0].strip()):
                yield f"{number}: {piece}"


def test_the_documented_commands_work_in_windows_powershell():
    patterns = "README*.md", "CONTRIBUTING.md", "CHANGELOG.md", "docs/*.md"
    faults = [
        f"{page.relative_to(ROOT).as_posix()}:{fault}"
        for pattern in patterns
        for page in sorted(ROOT.glob(pattern))
        for fault in not_for_powershell(page.read_text(encoding="utf-8"))
    ]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("page", "is_fault"),
    [
        ("```sh\nanything && more\n```", True),
        ("```text\nuv run pytest \\\n  --quiet\n```", True),
        ("```sh\nsource .venv/bin/activate\n```", True),
        ("| Run | `npm ci \\|\\| npm install` |", True),
        ("Run `WHOLE_COURSE=1 uv run pytest`.", True),
        ("Run `python tools/mark.py < answers.csv`.", True),
        ("Run `cd $HOME/course; uv run pytest`.", False),
        ("Run `python tools/homework.py --secret $SECRET`.", True),
        ("```sh\nuv run pytest  # a && b\n```", False),
        ("```js\na && b\n```\nPowerShell has no `&&`.", False),
        ('Run `pip install "svg.py>=1.10"`.', False),
    ],
)
def test_what_powershell_lacks_is_seen(page, is_fault):
    assert bool(list(not_for_powershell(page))) == is_fault
