"""Kills a program as it writes to a campaign, over and over, and checks what is left each time.

Run it as `python -m tests.campaign.kills [count] [seed]`. It needs a system that can fork.
"""

import os
import shutil
import signal
import sys
import time
import traceback
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from campaign.backups import Backups, Reason
from campaign.restoring import restore
from campaign.store import Campaign
from core.content.cards import ItemCard, ModelCard
from core.files.errors import RefusedError
from core.files.versions import fingerprint
from core.rules.registry import find_ruleset
from tests.campaign.files import rows
from tests.campaign.heist import heist, send, shipped, told

WEIGHTS = {
    "hire": 3,
    "dismiss": 1,
    "buy": 5,
    "sell": 3,
    "undo": 3,
    "record": 4,
    "correct": 3,
    "backup": 2,
    "restore": 1,
}
KILLS_PER_CAMPAIGN = 20


class Stream:
    """Operations that depend only on the seed, their number and the campaign, so that they can be done again."""

    def __init__(self, path, start, seed):
        self.campaign, self._start, self._seed = Campaign.open(path), start, seed
        self._team = self.campaign.team()

    def kind(self, number):
        return Random(f"{self._seed} kind {number}").choices(list(WEIGHTS), list(WEIGHTS.values()))[0]

    def do(self, number):
        with suppress(RefusedError):
            getattr(self, f"_{self.kind(number)}")(Random(f"{self._seed} {number}"), self._team.roster())

    def _hire(self, random, roster):
        self._team.hire(random.choice([card.id for card in roster.cards.of(ModelCard) if card.cost]))

    def _dismiss(self, random, roster):
        self._team.dismiss(_one_of(random, roster.members).id)

    def _buy(self, random, roster):
        card = random.choice([card.id for card in roster.cards.of(ItemCard) if card.cost])
        self._team.buy(card, random.choice([None, _one_of(random, roster.members).id]))

    def _sell(self, random, roster):
        self._team.sell(_one_of(random, [item for item in roster.items if not item.came_with]).id)

    def _undo(self, random, roster):
        self._team.undo()

    def _record(self, random, roster):
        history = self.campaign.games.history()
        chapter = random.choice([history.side_jobs[0].id, "vault", "clinic"])
        sortie = send(self.campaign, chapter, [_one_of(random, roster.members).id])
        sortie = replace(sortie, ticket=sortie.ticket.but(id=random.randbytes(8).hex()))
        replay = random.randbytes(random.choice([100, 20_000, 300_000]))
        self.campaign.games.record(sortie, self._result(random, sortie), replay, anyway=True)

    def _correct(self, random, roster):
        games = self.campaign.games
        game = _one_of(random, games.history().games).id
        games.correct(game, self._result(random, games.sortie_of(game)) if random.random() < 0.8 else None)

    def _backup(self, random, roster):
        self.campaign.backups.take(Reason.ASKED)

    def _restore(self, random, roster):
        restore(self._start, self.campaign.path)

    def _result(self, random, sortie):
        ((member,),) = (entrants.members for entrants in sortie.ticket.squads.values())
        fate = {member.replace("-", "_"): {"wounds": random.randrange(3)}}
        loot = ["kruger-r7"] * random.randrange(3)
        return told(self.campaign, sortie, random.choice(["win", "draw", "loss"]), loot=loot, **fate)


class Trial:
    """A campaign whose writer is killed, and a twin that is given the same operations in peace."""

    def __init__(self, folder, seed, figures):
        self._random, self._figures = Random(seed), figures
        self._start, self._seed = _begin(folder / "start.campaign"), seed
        self._path, twin = (shutil.copy(self._start, folder / f"{name}.campaign") for name in ("victim", "twin"))
        self._journal = self._path.with_name(f"{self._path.name}-journal")
        self._twin, self._done = Stream(twin, self._start, seed), 0
        self._states, self._backed_up, self._backups = [_state(twin)], None, {}

    def kill_and_check(self):
        stale = _written(self._journal)
        confirmed = self._kill()
        left, interrupted = self._path.read_bytes(), self._twin.kind(self._done + confirmed)
        inside = _written(self._journal) not in (None, stale)
        campaign = Campaign.open(self._path)
        campaign.overview()
        torn = self._path.read_bytes() != left
        for _ in range(confirmed):
            self._replay()
        if unconfirmed := _state(self._path) != self._states[-1]:
            self._replay()
        assert _state(self._path) == self._states[-1], f"seed {self._seed}: operation {self._done} is lost or half done"
        self._check_backups(campaign)
        self._figures.update(
            {
                "kills": 1,
                "operations confirmed": confirmed,
                "kills inside a transaction, leaving a journal": inside,
                "kills that left the file half written, to be rolled back": torn,
                "kills between a commit and its confirmation": unconfirmed,
                f"kills during: {interrupted}": 1,
            }
        )

    def _kill(self):
        """Returns how many operations had been confirmed."""
        reading, writing = os.pipe()
        if not (child := os.fork()):
            os.close(reading)
            self._work(writing)
        os.close(writing)
        with os.fdopen(reading, "rb", buffering=0) as pipe:
            try:
                heard = b"".join(pipe.read(1) for _ in range(self._random.randint(1, 3)))
                self._wait_for_a_moment()
            finally:
                os.kill(child, signal.SIGKILL)
                _, status = os.waitpid(child, 0)
            assert os.WIFSIGNALED(status), "the writer failed before it was killed"
            return len(heard + pipe.readall())

    def _work(self, pipe):
        try:
            stream = Stream(self._path, self._start, self._seed)
            for number in count(self._done):
                stream.do(number)
                os.write(pipe, b".")
        except Exception:
            traceback.print_exc()
        finally:
            os._exit(1)

    def _wait_for_a_moment(self):
        """Any moment, or one soon after a write to the journal, the file or the backups, which chance rarely hits."""
        backups = Backups(self._path).folder
        aims = [(None, 0.04), (self._journal, 0.01), (self._path, 0), (self._path, 0.0005), (backups, 0.003)]
        ((watched, longest),) = self._random.choices(aims, [3, 3, 3, 1, 1])
        if watched:
            before, limit = _written(watched), time.monotonic() + 0.5
            while _written(watched) in (before, None) and time.monotonic() < limit:
                pass
        if longest:
            time.sleep(self._random.uniform(0, longest))

    def _replay(self):
        self._twin.do(self._done)
        self._states.append(_state(self._twin.campaign.path))
        if self._twin.kind(self._done) == "backup":
            self._backed_up = self._states[-1]
        self._done += 1

    def _check_backups(self, campaign):
        listed = [backup.path for backup in campaign.backups.listed()]
        self._backups = {path: self._backups.get(path) or _state(Campaign.open(path).path) for path in listed}
        assert set(self._backups.values()) <= set(self._states), "a backup is of a state that never was"
        assert self._backed_up in (None, *self._backups.values()), "a confirmed backup is lost"
        self._backed_up = None


def run(kills, seed=0):
    figures = Counter()
    for first in range(0, kills, KILLS_PER_CAMPAIGN):
        with TemporaryDirectory() as folder:
            trial = Trial(Path(folder), f"{seed}-{first}", figures)
            for _ in range(min(KILLS_PER_CAMPAIGN, kills - first)):
                trial.kill_and_check()
    return figures


def _begin(path):
    campaign = Campaign.create(path, find_ruleset("human-interface"), 5000, design=heist())
    campaign.add_side_job(shipped("cold-storage"))
    for card in ("len-ka", "morgan"):
        campaign.team().hire(card)
    campaign.team().buy("baseball-bat")
    sortie = send(campaign, "vault", ["morgan"])
    campaign.games.record(sortie, told(campaign, sortie, "loss"))
    return path


def _one_of(random, choices):
    if not choices:
        raise RefusedError("There is nothing to choose from.")
    return random.choice(choices)


def _state(path):
    return fingerprint(repr(rows(path, ignoring=["time"])).encode())


def _written(path):
    with suppress(FileNotFoundError):
        return path.stat().st_mtime_ns
    return None


def main(kills=200, seed=0):
    for name, figure in sorted(run(kills, seed).items()):
        print(f"{name}: {figure}")
    print("No confirmed operation was lost, and none was half done.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
