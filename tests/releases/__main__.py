"""`python -m tests.releases` writes the folder of the version in pyproject.toml, once."""

import hashlib
import os
import shutil
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from core.files.json_layout import json_bytes
from tests.releases import FOLDER
from tests.samples import PROJECT


def digests(release):
    files = (path for path in sorted(release.glob("*/**/*")) if path.is_file() and not path.name.startswith("."))
    return {
        path.relative_to(release).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()
        for path in (release / "promises.json", *files)
    }


def freeze(release):
    if release.exists():
        sys.exit(f"{release} is what that release wrote, and is never written again. Raise the version first.")
    from tests.releases.contents import contents_of, files_in
    from tests.releases.promises import promises
    from tests.releases.writing import write_files

    with TemporaryDirectory() as temporary:
        files = (draft := Path(temporary).resolve() / "draft") / "files"
        os.environ |= {"BREACHPLAN_HOME": str(draft.with_name("home")), "QT_QPA_PLATFORM": "offscreen"}
        write_files(files)
        (draft / "expected").mkdir()
        copy = shutil.copytree(files, draft.with_name("opened"))
        for name in files_in(files):
            (draft / "expected" / f"{name}.expected").write_bytes(json_bytes(contents_of(copy / name)))
        (draft / "promises.json").write_bytes(json_bytes(promises()))
        (draft / "digests.json").write_bytes(json_bytes(digests(draft)))
        shutil.copytree(draft, release)
    print(f"Wrote {release}.")


if __name__ == "__main__":
    freeze(FOLDER / tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"])
