"""Make a copy of the course, and run commands in it as its owner would."""

import os
import shutil
import subprocess

from course.lessons import ROOT

FETCHED = "tools/website/node_modules", ".cache"


def copy_of_the_course(root):
    listed = run(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")
    for name in (name for name in listed.split("\0") if (ROOT / name).is_file()):
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, root / name)
    return root


def share_what_was_fetched(root):
    for name in (name for name in FETCHED if (ROOT / name).exists()):
        (root / name).symlink_to(ROOT / name)


def attempt(folder, *command):
    ours = ("WHOLE_COURSE", "PYTEST_", "VIRTUAL_ENV")
    settings = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    settings["PYTHONPATH"] = str(folder)  # so that a copy imports its own packages
    return subprocess.run(command, cwd=folder, env=settings, capture_output=True, encoding="utf-8")


def run(folder, *command):
    result = attempt(folder, *command)
    assert result.returncode == 0, result.stdout[-4_000:] + result.stderr[-4_000:]
    return result.stdout
