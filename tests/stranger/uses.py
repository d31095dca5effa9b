"""Every main use, each as a command of its own, and what it must leave behind."""

import json
import re
import shlex
import sqlite3
import subprocess
from contextlib import closing

from tests.samples import PROJECT
from tests.stranger.package import PACKAGES, clean_variables

MISSION = "missions/cold-storage.mission.json"
PDF, PNG, ZIP = b"%PDF", b"\x89PNG", b"PK"
IMPORT_EVERYTHING = """
import importlib, pkgutil, sys
for name in sys.argv[1:]:
    package = importlib.import_module(name)
    print(package.__file__)
    for module in pkgutil.walk_packages(package.__path__, name + "."):
        if module.name != "campaign.migrations.env":  # Only alembic can run it.
            importlib.import_module(module.name)
"""


class Shell:
    """A terminal in an empty folder, of someone who has never run Breachplan and has no display."""

    def __init__(self, folder, python, breachplan):
        self.folder, self.used = folder / "empty", set()
        self.folder.mkdir()
        self._python, self._breachplan = python, breachplan
        self._variables = clean_variables() | {"BREACHPLAN_HOME": str(folder / "home")}

    def __call__(self, line, statuses=(0,)):
        print("breachplan", line, flush=True)
        self.used.add(line.split()[0])
        return self._run([*self._breachplan, *shlex.split(line)], statuses)

    def json(self, line, statuses=(0,)):
        return json.loads(self(f"{line} --json", statuses))

    def writes(self, line, beginning):
        """The file is the line's last word."""
        self(line)
        assert (self.folder / line.split()[-1]).read_bytes().startswith(beginning)

    def python(self, code, *arguments):
        return self._run([self._python, "-X", "utf8", "-c", code, *arguments], [0])

    def _run(self, command, statuses):
        options = {"stdin": subprocess.DEVNULL, "capture_output": True, "timeout": 900}
        done = subprocess.run(command, cwd=self.folder, env=self._variables, encoding="utf-8", **options)
        assert done.returncode in statuses, f"It ended with {done.returncode}:\n{done.stdout}{done.stderr}"
        assert not re.search(r"Traceback|\w+Warning:", done.stderr), done.stderr
        return done.stdout


def use_everything(run):
    for use in (missions, games, lab, cards, campaigns, exports, views, scripts):
        use(run)
    assert re.fullmatch(r"Breachplan \d[\w.]+\n", run("--version"))
    commands = set(re.findall(r"^  ([a-z]+) ", run("--help").partition("Commands:")[2], re.MULTILINE))
    assert "check" in commands
    assert commands <= run.used, f"Nothing here uses {commands - run.used}."


def missions(run):
    shipped = [path.name for path in (PROJECT / "resources" / "missions").rglob("*.mission.json")]
    run("examples -o missions")
    assert {path.name for path in (run.folder / "missions").rglob("*.mission.json")} >= set(shipped)
    assert run.json(f"check {MISSION}") == {"problems": []}
    assert run.json(f"inspect {MISSION}")["squares"] > 100
    run("generate --seed 1 --size small --games 8 --workers 1 -o made.mission.json")
    assert run.json("check made.mission.json") == {"problems": []}


def games(run):
    one_of_each = {example["ruleset"]: example["file"] for example in run.json("examples")}
    assert len(one_of_each) >= 4
    for mission in map(shlex.quote, one_of_each.values()):
        run(f"play {mission} --seed 7 --stop-after-turn 1 --save first.game.json")
        whole = run.json(f"play {mission} --seed 7")
        assert whole["result"]
        assert run.json("play first.game.json") == whole
    assert abs(sum(run.json("odds human-interface opposed attacker=6 defender=5").values()) - 1) < 1e-9


def lab(run):
    spawned = run.json(f"simulate {MISSION} --games 16 --workers 2 --report report.pdf")
    alone = run.json(f"simulate {MISSION} --games 16 --workers 1")
    assert (spawned["games"], spawned["errors"], spawned["wins"]) == (16, 0, alone["wins"])
    assert (run.folder / "report.pdf").read_bytes().startswith(PDF)
    few = "--games 8 --workers 1"
    assert run.json(f"compare {MISSION} --second-bot random {few}")["pairs"] == 8
    assert len(run.json(f"sweep {MISSION} --knob turn-limit --values 6,12 {few}")["points"]) == 2
    # So few games may miss the target, and saying so is status 1.
    assert run.json(f"tune {MISSION} --target 50 --knob turn-limit {few}", statuses=(0, 1))["summary"]


def cards(run):
    run.writes("cards export --kind weapon -o weapons.xlsx", ZIP)
    assert run.json("cards import weapons.xlsx --kind weapon -o same.pack.json")["changed"] == []
    run("cards export --kind weapon -o weapons.csv")
    assert "Baseball Bat" in (run.folder / "weapons.csv").read_text(encoding="utf-8")
    sheet = "name;cost;type;effective_damage\r\nBaseball Bat;7;Club;3\r\nŻelazna pięść Łucji;9;Glove;3\r\n"
    (run.folder / "mine.csv").write_bytes(sheet.encode("cp1250"))
    run("cards import mine.csv --kind weapon")
    assert {card["id"]: card["cost"] for card in run.json("cards list")}["baseball-bat"] == 7
    assert "Żelazna pięść Łucji" in run("cards list")


def campaigns(run):
    run("campaign new crew.campaign --budget 500")
    run("campaign hire crew.campaign len-ka")
    team = run.json("campaign buy crew.campaign baseball-bat")
    assert (team["armoury"], team["ledger"][-1]["amount"]) == (["baseball-bat"], -7)
    run("campaign export crew.campaign -o crew.campaign.json")
    assert run.json("campaign import crew.campaign.json -o copy.campaign") == team
    (design,) = run.json("examples --campaigns -o designs")
    assert run.json(f"check {shlex.quote(design['file'])}") == {"problems": []}
    assert run.json("campaign new starter.campaign --design keepalive --ready-team")["members"]
    with closing(sqlite3.connect(run.folder / "old.campaign", isolation_level=None)) as oldest:
        oldest.executescript((PROJECT / "tests" / "campaign" / "v0001.sql").read_text(encoding="utf-8"))
    assert run.json("campaign show old.campaign")["balance"] == 190


def exports(run):
    for what in ("sheet", "board", "cards", "tokens", "dashboards", "reference"):
        run.writes(f"export {MISSION} --what {what} -o {what}.pdf", PDF)
    run.writes("export crew.campaign -o roster.pdf", PDF)
    run.writes("export designs/keepalive.design.json -o booklet.pdf", PDF)
    for suffix, beginning in {"png": PNG, "svg": b"<?xml", "dd2vtt": b"{", "tmx": b"<?xml", "bundle": ZIP}.items():
        run.writes(f"export {MISSION} -o map.{suffix}", beginning)
    squares = run.json(f"inspect {MISSION}")["squares"]
    for suffix in ("dd2vtt", "tmx"):
        assert run.json(f"import map.{suffix} -o {suffix}.mission.json")["squares"] == squares
    assert run.json(f"check {shlex.quote(run.json('unpack map.bundle')['file'])}") == {"problems": []}


def views(run):
    shown = [f"{MISSION} --view {view}" for view in ("editor", "table", "lab", "library")]
    shown += ["", "crew.campaign", "first.game.json"]
    for number, what in enumerate(shown):
        run.writes(f"open {what} --screenshot view-{number}.png", PNG)
    assert len({path.read_bytes() for path in run.folder.glob("view-*.png")}) == len(shown)


def scripts(run):
    places = run.python(IMPORT_EVERYTHING, *(name.rstrip("/") for name in PACKAGES)).splitlines()
    assert [place for place in places if "site-packages" not in place] == []
    manual = (PROJECT / "docs" / "api.md").read_text(encoding="utf-8")
    run.python(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1])
    assert run.json("play missions/10-turns.mission.json")["turns"] <= 10
