"""`python -m tests.stranger --help`. It needs git and a package index, and nothing from `.venv`."""

import sys
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from tests import stranger
from tests.stranger import package
from tests.stranger.uses import Shell, use_everything


def main():
    parser = ArgumentParser(prog="python -m tests.stranger", description=stranger.__doc__)
    parser.add_argument("source", choices=["wheel", "git"], help="Install a wheel, or from a git+file:// URL.")
    parser.add_argument("--versions", choices=package.VERSIONS, default="pinned", help="Of the dependencies.")
    parser.add_argument("--python", default=sys.executable, help="The Python to install it for.")
    asked = parser.parse_args()
    with TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        folder = Path(temporary).resolve() / "Zoë’s 100% (new)"
        source = package.clean_copy(folder / "source")
        python = package.new_environment(asked.python, folder / "environment")
        what = package.built_wheel(python, source, folder) if asked.source == "wheel" else package.git_url(source)
        package.install(python, what, package.VERSIONS[asked.versions](source))
        use_everything(Shell(folder, python, [python.with_name("breachplan")]))
    print(f"Every use works from the {asked.source} install, with the {asked.versions} dependencies.")


if __name__ == "__main__":
    main()
