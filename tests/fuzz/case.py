"""One case: a folder of its own, the commands that are run in it, and the watch that is kept on them."""

import io
import json
import os
import sys
from contextlib import chdir, contextmanager, redirect_stderr, redirect_stdout
from random import Random
from unittest.mock import patch

from app.cli.main import run
from app.printing.paper import Order
from app.printing.press import picture_of
from core.board.work import finished
from core.files.errors import BreachplanError
from core.rules.registry import RULESETS


class Case:
    """The product may write in `out` and `home` alone. Both lie deep, so that what climbs out of them is seen."""

    def __init__(self, root, seed):
        self.luck, self.game = Random(seed), sorted(RULESETS)[seed % len(RULESETS)]
        self.number = seed // len(RULESETS)
        """Among the cases of its game."""
        self._root, self._given = root, {}
        self.given, self.out, self.home = (root / "a" / "b" / name for name in ("given", "out", "home"))
        for folder in (self.given, self.out, self.home):
            folder.mkdir(parents=True)
        if hasattr(os, "mkfifo"):
            os.mkfifo(self.given / "pipe")
            os.mkfifo(self.out / "pipe")

    def give(self, name, content, folder=None):
        """Unless it is put in another `folder`, the file must stay as it is."""
        path = (folder or self.given) / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        self._given[path] = content
        return path

    def command(self, *words, names=None):
        """Whether it was done. If not, it must have changed nothing and said why, with the file that it `names`."""
        words, before = [str(word) for word in words], self._files()
        out, errors = (io.TextIOWrapper(io.BytesIO(), "utf-8", "replace", write_through=True) for _ in range(2))
        # typer puts in a hook of its own, which would hide what is raised in a slot later.
        with redirect_stdout(out), redirect_stderr(errors), patch.object(sys, "excepthook", sys.excepthook):
            status = run(words)
        said = errors.buffer.getvalue().decode()
        if status:
            assert status in (1, 2), f"{words[0]} ends with status {status}"
            assert said.strip(), f"{words[0]} fails without a word"
            assert names is None or names.name in said, f"{words[0]} does not name the file: {said[:300]}"
            assert self._files() == before, f"{words[0]} fails, and yet changes a file"
        elif "--json" in words:
            json.loads(out.buffer.getvalue())
        return not status

    def attempt(self, action, *arguments, **named):
        """As the window would: None if it is refused, and then nothing may have changed."""
        before = self._files()
        try:
            return action(*arguments, **named)
        except BreachplanError:
            assert self._files() == before, "it is refused, and yet changes a file"
            return None

    def print_one_of(self, jobs):
        """Every page is laid out, and one is drawn. The first job shows most, so it has two chances."""
        job = self.luck.choice([*jobs.values(), next(iter(jobs.values()))])
        if printout := self.attempt(finished, job.lay_out(Order(for_players=self.luck.random() < 0.3))):
            picture_of(printout, self.luck.randrange(len(printout.pages)), 120)

    def one_of(self, *uses):
        """There is not time for every use of every file."""
        self.luck.choice(uses)()

    @contextmanager
    def watched(self):
        """Qt hands an exception in a slot to `sys.excepthook`, and carries on."""
        escaped = []
        with (
            chdir(self.out),
            patch.dict(os.environ, BREACHPLAN_HOME=str(self.home)),
            patch.object(sys, "excepthook", lambda kind, error, trace: escaped.append(error)),
        ):
            yield
        if escaped:
            raise escaped[0]
        found = self._files()
        for path in sorted({*found, *self._given}):
            if not (path.is_relative_to(self.out) or path.is_relative_to(self.home)):
                assert path in self._given, f"{path.relative_to(self._root)} is written outside the target"
                assert found.get(path) == self._given[path], f"the input {path.name} is changed"

    def _files(self):
        return {path: path.read_bytes() for path in self._root.rglob("*") if path.is_file()}
