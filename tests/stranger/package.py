"""Builds and installs Breachplan from the files that git tracks."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from tests.samples import PROJECT

PACKAGES = "app/", "campaign/", "core/", "editor/", "resources/"
_METADATA = {"METADATA", "RECORD", "WHEEL", "entry_points.txt", "top_level.txt", "licenses/LICENSE"}


def clean_variables():
    """Without what could lend it the checkout, another environment or a display."""
    lent = "PYTHON", "VIRTUAL_ENV", "QT_", "DISPLAY", "WAYLAND_DISPLAY", "GIT_"
    return {name: value for name, value in os.environ.items() if not name.startswith(lent)}


def clean_copy(folder):
    """As the files stand, committed or not, in a repository of their own. A download has no index to go by."""
    folder.mkdir(parents=True)
    _git(folder, "init")
    untracked = f"--git-dir={folder / '.git'}", "--work-tree=.", "ls-files", "--others", "--exclude-standard"
    listing = _git(PROJECT, *(["ls-files"] if (PROJECT / ".git").exists() else untracked), "-z")
    for name in (name for name in listing.split("\0") if (PROJECT / name).is_file()):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(PROJECT / name, folder / name)
    _git(folder, "add", "--all")
    _git(folder, "-c", "user.name=test", "-c", "user.email=", "commit", "--no-gpg-sign", "--message=A clean copy")
    return folder


def new_environment(python, folder):
    _run(python, "-m", "venv", folder)
    return folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def built_wheel(python, source, folder):
    tracked = _git(source, "ls-files", "-z").split("\0")
    _run(python, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, source)
    (wheel,) = folder.glob("breachplan-*-py3-none-any.whl")
    with ZipFile(wheel) as archive:
        if faults := faults_of_a_wheel(archive.namelist(), tracked):
            sys.exit("\n".join([f"{wheel.name} is not as it should be:", *faults]))
        print(f"{wheel.name}: {len(archive.namelist())} files, {wheel.stat().st_size / 1e6:.1f} MB.", flush=True)
    return wheel


def faults_of_a_wheel(held, tracked):
    """It should hold every file of the packages, its metadata and its licence, and nothing else."""
    held = {re.sub(r"^breachplan-[^/]+\.dist-info/", "", name) for name in held}
    wanted = {name for name in tracked if name.startswith(PACKAGES)} | _METADATA
    return sorted([*(f"missing: {name}" for name in wanted - held), *(f"stray: {name}" for name in held - wanted)])


def git_url(source):
    return f"git+{source.as_uri()}"


def _pinned(source):
    return (source / "constraints.txt").read_text(encoding="utf-8")


def _oldest(source):
    """Each lower bound in pyproject.toml. What those packages need in turn is left to pip."""
    needs = tomllib.loads((source / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    return "\n".join(need.partition(",")[0].replace(">=", "==") for need in needs)


VERSIONS = {"pinned": _pinned, "newest": lambda source: "", "oldest": _oldest}


def install(python, what, constraints):
    with TemporaryDirectory() as folder:
        (path := Path(folder) / "constraints.txt").write_text(constraints, encoding="utf-8")
        _run(python, "-m", "pip", "install", "--constraint", path, what)
    print("Installed", *_run(python, "-m", "pip", "list", "--format=freeze").split(), flush=True)


def _git(folder, *arguments):
    return _run("git", "-C", folder, *arguments)


def _run(*command):
    done = subprocess.run(command, env=clean_variables(), capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")
    return done.stdout
