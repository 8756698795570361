"""Make a copy of the course, and run commands in it as its owner would."""

import json
import os
import shutil
import subprocess
import sys

from course import lessons
from course.lessons import ROOT

FETCHED = "tools/website/node_modules", ".cache"


def copy_of_the_course(root):
    listed = git(ROOT, "ls-files", "-z", "--cached", "--others", "--exclude-standard")
    for name in (name for name in listed.split("\0") if (ROOT / name).is_file()):
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, root / name)
    return root


def git(folder, *arguments):
    """Works in a clone that another user owns, as a container's is, and with no author set."""
    settings = f"safe.directory={folder.as_posix()}", "user.name=test", "user.email=t@example.org"
    options = [word for each in (*settings, "commit.gpgSign=false") for word in ("-c", each)]
    return run(folder, "git", *options, *arguments)


def commit_all(folder):
    """Returns the commit's hash."""
    git(folder, "init")
    git(folder, "add", "--all")
    git(folder, "commit", "--allow-empty", "--message", "All")
    return git(folder, "rev-parse", "HEAD").strip()


def locked_requirements(folder):
    locked = folder / "locked.txt"
    run(ROOT, "uv", "export", "--frozen", "--no-emit-project", "--no-hashes", "-o", locked)
    return "--requirements", locked


def cells_of(notebook):
    """A learner's copy has these as they are in the course, but metadata of its own."""
    cells = json.loads(notebook.read_bytes())["cells"]
    return [(cell["cell_type"], "".join(cell["source"]), cell.get("outputs")) for cell in cells]


def share_what_was_fetched(root):
    for name in (name for name in FETCHED if (ROOT / name).exists()):
        (root / name).symlink_to(ROOT / name)


def keep_only(fork, kept):
    for path in lessons.STEPS:
        if lessons.number_of(path.name) not in kept:
            (fork / "notebooks" / path.name).unlink()
            shutil.rmtree(fork / f"beyond_accuracy/lessons/lesson_{path.name.partition('_')[0]}")


def drop_chinese(fork):
    shutil.rmtree(fork / "notebooks" / "zh", ignore_errors=True)
    (fork / "README.zh-CN.md").unlink(missing_ok=True)


def build_without_npm(fork):
    """Which is quicker, as it makes no Python for the code boxes."""
    return attempt(fork, sys.executable, "tools/build_site.py", PATH="")


def attempt(folder, *command, **changed):
    ours = ("WHOLE_COURSE", "PYTEST_", "VIRTUAL_ENV")
    settings = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    settings |= changed | {"PYTHONPATH": str(folder)}  # so that a copy imports its own packages
    return subprocess.run(command, cwd=folder, env=settings, capture_output=True, encoding="utf-8")


def run(folder, *command):
    result = attempt(folder, *command)
    assert result.returncode == 0, result.stdout[-4_000:] + result.stderr[-4_000:]
    return result.stdout
