"""Holds the checks to the engine: no game does what a warning has called impossible."""

import re
from collections import Counter
from math import dist
from random import Random

import pytest

from core.board.board import Board
from core.mission.checks import check
from core.play.bots import play_on
from core.play.game import Game
from core.rules.human_interface.cards import AdrenalineCard, IdCard, Weapon
from tests.soak import missions
from tests.soak.forces import CARDS, RULESET

IMPOSSIBLE = {"too-far", "locked-out", "cut-off", "no-hacker", "too-few-members", "too-few-turns", "too-few-enemies"}


def variants(seed):
    """A random mission, then with locks that no terminal works, and then both with no room left for luck."""
    dice, mission = Random(seed), missions.mission(seed)
    doors = [door.but(terminal=None, locked=True) if dice.random() < 0.5 else door for door in mission.board.doors]
    for each in (mission, mission.but(board=mission.board.but(doors=doors))):
        yield each
        yield from (calm(each, goal) for goal in each.objectives)


def calm(mission, goal):
    """Only a walk is left, and markers are moved away to make it a long one."""

    def is_quiet(item):
        return not isinstance(item, Weapon) and all(rule.when == "always" for rule in item.abilities)

    def unarmed(member):
        kit = CARDS.loadout(member.card, member.equipment)
        card = "karo" if "Hacker" in CARDS.get(member.card, IdCard).classes else member.card
        return member.but(card=card, equipment=[item.id for item in kit if is_quiet(item)])

    teams = [team.but(members=[unarmed(member) for member in team.members]) for team in mission.teams]
    goal = goal.but(after=(), optional=False, hidden=False, reward=(), by_turn=None)
    starts = mission.board.markers_of("start", teams[0].id)
    reached = Board(mission.board).routes.distances([starts[0].at])
    far = max(reached, key=lambda square: (dist(square, starts[0].at), square))
    markers = [each.but(at=far) if each.kind in ("objective", "exit") else each for each in mission.board.markers]
    quiet = {"mode": "co-op", "options": {}, "opposition": (), "triggers": (), "turn_limit": 4}
    return mission.but(board=mission.board.but(markers=markers), teams=teams, objectives=(goal,), **quiet)


def is_luck(event, scenario, side):
    facts = event.facts
    if event.kind == "door" and facts["change"] in ("open", "unlock") and facts["model"]:
        recruit = scenario.setup.recruits.get(facts["model"])
        return recruit is None or recruit.side != side
    if event.kind == "use":
        return CARDS.find(facts["card"], AdrenalineCard) or facts["ability"] == "Second Gear"
    rival_hacks = event.kind == "terminal-taken" and scenario.setup.recruits[facts["hacker"]].side != side
    return rival_hacks or event.kind in ("event", "cover", "dragged", "revive", "cyberpsychosis")


def warnings_of(mission, turn, thing):
    return [p for p in check(mission.but(turn_limit=max(turn, 1)), RULESET, CARDS) if p.about == thing]


def audit(mission, seed, tally, bot="scripted"):
    """Whatever comes about in some turn must draw no warning from the same mission with that turn as its last."""
    problems = check(mission, RULESET, CARDS)
    if any(problem.is_error or problem.code == "illegal-team" for problem in problems):
        return
    tally.update(problem.code for problem in problems)
    scenario = RULESET.prepare(mission)
    game = Game.new(scenario, seed)
    play_on(game, dict.fromkeys(scenario.sides, bot))
    tally["games"] += 1
    turn, met, places = 0, set(), {goal.id: index for index, goal in enumerate(mission.objectives)}
    for number, event in enumerate(game.events):
        if event.kind == "turn":
            turn = event.facts["turn"]
        elif event.kind == "trigger":
            tally["firings"] += 1
            found = warnings_of(mission, turn, ("triggers", event.facts["number"]))
            assert [problem.message for problem in found if problem.code == "never-fires"] == [], seed
        elif event.kind == "objective":
            side, index = event.facts["side"], places[event.facts["objective"]]
            met.add((side, index + 1))
            lucky = any(is_luck(earlier, scenario, side) for earlier in game.events[:number])
            for problem in warnings_of(mission, turn, ("objectives", index)):
                errand = re.match(r"Meeting objective (\d+)", problem.message)
                rivals = any(re.search(rf"\b{other}\b", problem.message) for other in scenario.sides if other != side)
                if not rivals and (not errand or (side, int(errand[1])) in met):
                    excused = lucky and (problem.code == "needs-luck" or "unless" in problem.message)
                    assert excused or problem.code not in {"needs-luck", *IMPOSSIBLE}, (seed, turn, problem.message)
                    tally["met by luck"] += bool(excused)
            tally["objectives met"] += 1
            sooner = warnings_of(mission, turn - 1, ("objectives", index))
            tally["met in the first turn allowed"] += not lucky and any(p.code == "too-far" for p in sooner)


@pytest.mark.slow
def test_no_game_does_what_a_warning_calls_impossible():
    """Each new word changes the random missions, so it plays on until every kind of case has come up."""
    tally = Counter()
    exercised = ("locked-out", "needs-luck", "never-fires", "firings", "met in the first turn allowed")
    for seed in range(1, 100):
        for mission in variants(seed):
            audit(mission, seed, tally)
        if seed >= 15 and all(tally[name] for name in exercised):
            break
    assert [name for name in exercised if not tally[name]] == []
