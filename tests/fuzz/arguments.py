"""The command line, with one value mistyped."""

import os
from contextlib import chdir

from core.content.cards import ItemCard
from core.library.schemas import properties_of
from core.mission.file import mission_bytes
from core.rules.registry import find_ruleset
from tests.fuzz import foreign, originals
from tests.fuzz.trees import odd

_FEW = "--games", "8", "--workers", "1"
"""Never changed, as a larger number asks for more work and is no slip."""


def command_line(case):
    """Words that begin with `~` may be damaged, after their `=` if they have one."""
    words = case.luck.choice(_commands(case))
    place = case.luck.choice([place for place, word in enumerate(words) if word.startswith("~")])
    words = [word.removeprefix("~") for word in words]
    name, equals, value = words[place].rpartition("=")
    words[place] = _as_typed(name + equals + odd(value, case.luck))
    case.give("a.mission.json", mission_bytes(originals.mission(case.game, 1)), folder := case.out / "here")
    case.give("a.tmj", foreign.TMJ, folder)
    if words[0] == "campaign":
        case.give("a.campaign", originals.campaign(case.game)[0], folder)
    if "a.dd2vtt" in words:
        case.give("a.dd2vtt", originals.exported_map(case.game, 1, ".dd2vtt"), folder)
    if "a.csv" in words:
        case.give("a.csv", originals.sheet(case.game, _item(case).kind, ".csv"), folder)
    with chdir(folder):  # Whoever types `..` means it, and whoever names a pipe means to wait.
        return case.command(*words)


def _as_typed(word):
    """No system can pass a NUL. Bytes that are not text arrive as lone surrogates."""
    return os.fsdecode(word.replace("\0", "").replace("\ud800", "\udcff").encode(errors="surrogateescape"))


def _item(case):
    return find_ruleset(case.game).cards.of(ItemCard)[0]


def _commands(case):
    rules, item, luck = find_ruleset(case.game), _item(case), case.luck
    option = luck.choice(list(rules.options.meanings()))
    test = luck.choice(list(rules.odds_tests))
    schemas = properties_of(rules.odds_tests[test])
    asked = " ".join(f"~{key}=3" for key, each in schemas.items() if "default" not in each or luck.random() < 0.15)
    cards, few = f"--ruleset ~{case.game} --kind ~{item.kind}", " ".join(_FEW)
    lines = [
        "check ~a.mission.json",
        "inspect a.mission.json --from ~B2 --doors ~open",
        f"play a.mission.json --seed ~1 --bot ~random --option ~{option}=1 --stop-after-turn ~1 --save ~b.game.json",
        "play a.mission.json --seed ~1 --stop-after-turn ~1 --save ~b.game.json --json",
        *[f"odds {case.game} ~{test} {asked} --json"] * 4,
        "export a.mission.json -o ~b.pdf --what ~tokens --board-mm ~25 --paper ~a4",
        "export a.mission.json -o ~b.bundle",
        "import a.tmj -o ~b.mission.json --wall-layer ~Far --ruleset ~dice-tiers",
        "import a.dd2vtt -o b.mission.json --floor ~A1",
        "examples -o ~copies",
        f"cards export {cards} -o ~b.csv",
        f"cards import a.csv {cards} -o ~b.pack.json --encoding ~utf-8",
        f"campaign new ~b.campaign --budget ~300 --team ~Crew --ruleset {case.game}",
        "campaign add-team a.campaign ~Others --budget ~300",
        f"campaign hire a.campaign ~{rules.standard_team[0].card} --name ~Ann --price ~1 --break-rules --reason ~Why",
        f"campaign buy a.campaign ~{item.id} --price ~1 --break-rules --team ~1",
        f"campaign sell a.campaign {item.id} --from ~Ann",
        "campaign export a.campaign -o ~b.csv --team ~1",
        f"simulate a.mission.json {few} --seed ~1 --precision ~5 --report ~b.csv",
        f"sweep a.mission.json {few} --knob ~turn-limit --values ~2..3",
        f"compare a.mission.json {few} --equip ~{originals.mission(case.game, 1).teams[0].members[0].card}={item.id}",
    ]
    return [line.split() for line in lines]
