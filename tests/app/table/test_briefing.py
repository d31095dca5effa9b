import pytest
from PySide6.QtWidgets import QLabel

from app.table.asking.reading import Reading
from app.table.panels.briefing import Briefing
from core.play.decisions import Answer
from core.play.sitting import Sitting
from core.rules.registry import find_ruleset
from core.script.rule import Rule
from tests.dice_games import DICE_GAMES, first_mission


def page(player):
    briefing = player.table.findChild(Briefing)
    return "\n".join(label.text() for label in briefing.findChildren(QLabel) if label.isVisible())


def scoring(name, points, **slots):
    return Rule.model_validate({"name": name, "when": "turn-end", "do": [{"verb": "score", "count": points}], **slots})


def test_the_button_shows_what_the_players_may_know_and_no_secret(user, sit, cold_storage):
    first, *_ = cold_storage.objectives
    mission = cold_storage.but(
        objectives=[
            first.but(text="Find the ledger.", points=3),
            first.but(id="spite", text="Burn the ledger.", hidden=True, optional=True),
        ],
        triggers=[
            scoring("Overtime", 11, secret=False),
            scoring("Ambush", 12, secret=True),
            scoring("Surprise", 13),
        ],
        options={"looting": True},
    )
    player = sit(mission=mission)
    user.press("Briefing and rules")
    words = page(player)
    (looting,) = player.table.host.rules.options.of(mission.options).sentences()
    for known in (mission.briefing[:40], "Find the ledger", "3 points", "To win", "Overtime", "11 points", looting):
        assert known in words
    assert "1 objective is hidden" in words
    for secret in ("Burn", "Ambush", "12 points", "Surprise", "13 points"):
        assert secret not in words


@pytest.mark.parametrize("key", ["B", "Esc", "Return"])
def test_a_key_puts_it_away_and_answers_nothing(user, sit, key):
    player = sit().at_morgans_move()
    replies = len(player.table.game.replies)
    user.choose("Game > Briefing and rules")
    assert "Cold Storage" in page(player)
    user.keys(key)
    assert (page(player), len(player.table.game.replies)) == ("", replies)


def test_the_story_above_the_board_makes_way_for_it_and_comes_back(user, sit):
    story = sit().table.findChild(Reading)
    user.keys("B")
    assert not story.isVisible()
    user.keys("B")
    assert story.isVisible()


def test_it_goes_with_the_next_answer(user, sit):
    player = sit().at_morgans_move()
    user.keys("B")
    player.give(Answer("end"))
    assert not page(player)


@pytest.mark.parametrize("game", DICE_GAMES)
def test_a_dice_game_has_one_too(user, seat, game):
    mission = first_mission(game)
    player = seat(Sitting.new(find_ruleset(game).prepare(mission), 1, None))
    user.keys("B")
    assert mission.briefing[:40] in page(player)
