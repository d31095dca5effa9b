"""What holds for every ruleset in the registry."""

import os
import subprocess
import sys
from collections import Counter

import pytest

from core.board.board import Board
from core.content.cards import Origin
from core.mission.checks import check
from core.mission.file import read_mission, shipped_missions
from core.play.calculator.reckoning import ROUNDING
from core.rules.registry import CLASSES, RULESETS
from editor.drawing.icons import card_icons
from tests.dice_games import DICE_GAMES, symmetric
from tests.dice_trials import against_random
from tests.samples import PROJECT
from tests.soak.tabletop import soak

every_game = pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
dice_games = pytest.mark.parametrize("game", DICE_GAMES)


@every_game
def test_it_ships_missions_of_its_own_that_have_no_problems(rules):
    missions = [read_mission(path) for path in shipped_missions(rules.id)]
    assert len(missions) >= 2
    assert [(each.ruleset, check(each, rules, rules.cards)) for each in missions] == [(rules.id, [])] * len(missions)


@every_game
def test_its_cards_can_be_played_and_drawn(rules):
    assert list(rules.card_faults(rules.cards)) == []
    assert {"character", "weapon", "gear"} <= {card.kind for card in rules.cards}
    assert [card.id for card in rules.cards if card.icon not in ("", *card_icons()) or not card.face().subtitle] == []
    assert not any(Origin.OWNER in card.origins.values() or card.id.startswith("my-") for card in rules.cards)
    assert all(card in rules.cards for card in rules.shopping_list)


@every_game
def test_a_switch_that_is_turned_off_is_told_in_words_of_its_own(rules):
    options = rules.options
    usually_on = [name for name, value in options().model_dump(by_alias=True).items() if value is True]
    assert usually_on
    for name in usually_on:
        (sentence,) = options.of({name: False}).sentences()
        assert {"no", "not", "cannot"} & set(sentence.lower().split()), sentence


@every_game
def test_a_blank_mission_can_be_checked_and_surveyed(rules):
    mission = rules.blank_mission("New")
    assert "no-start" in {problem.code for problem in check(mission, rules, rules.cards)}
    assert {walker.at for walker in rules.survey(mission, rules.cards, Board(mission.board)).walkers} == {None}


@every_game
def test_each_question_of_its_calculator_has_an_answer_that_sums_to_one(rules):
    calculator = rules.calculator(rules.cards)
    for title in calculator.questions:
        bars = calculator.ask(title, {}).reckoning.distribution.bars
        assert sum(bar.chance for bar in bars) == pytest.approx(1, abs=100 * ROUNDING), title


@pytest.mark.slow
@dice_games
def test_a_slice_of_the_soak(game):
    failures, met = soak(game, range(32))
    assert failures == {}
    assert met["event", "end"] == 32


@dice_games
def test_its_symmetric_mission_is_the_same_for_both_teams(game):
    mission = symmetric(game)
    first, second = (Counter((each.card, each.equipment) for each in team.members) for team in mission.teams)
    assert first == second
    routes, markers = Board(mission.board).routes, mission.board.markers_of
    walks = (routes.distances(each.at for each in markers("start", team.id)) for team in mission.teams)
    assert Counter(next(walks).values()) == Counter(next(walks).values())


@pytest.mark.slow
@dice_games
def test_the_scripted_bot_beats_the_random_one_from_either_seat(game):
    scenario = RULESETS[game].prepare(symmetric(game))
    assert min(against_random(scenario, side, range(15))["win"] for side in scenario.sides) >= 12


@pytest.mark.slow
def test_a_seed_gives_the_same_games_whatever_pythons_hash_seed():
    script = (
        "import sys; from app.cli.main import run\n"
        "for path in sys.argv[1:]: run(['play', path, '--json']), run(['play', path, '--json', '--bot', 'random'])"
    )
    command = [sys.executable, "-c", script, *(path for game in DICE_GAMES for path in shipped_missions(game))]
    first, second = (
        subprocess.run(command, cwd=PROJECT, env=os.environ | {"PYTHONHASHSEED": seed}, capture_output=True, check=True)
        for seed in ("1", "2")
    )
    assert first.stdout.count(b'"turns"') >= 4 * len(DICE_GAMES)
    assert first.stdout == second.stdout


def test_asking_whether_a_game_is_known_does_not_import_it(monkeypatch):
    monkeypatch.setitem(CLASSES, "unbuilt", "no.such.module:Game")
    assert ("unbuilt" in RULESETS, "chess" in RULESETS) == (True, False)
