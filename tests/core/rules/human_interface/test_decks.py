import pytest

from core.play.scripts import MOST_FIRINGS, RunawayTriggersError
from core.rules.human_interface.words import VOCABULARY
from core.script.sentences import Sentences
from tests.core.rules.human_interface.positions import NEVER_MET, figure, position, rule
from tests.core.rules.human_interface.special_rules import (
    FASTER,
    HIT,
    SCORE,
    agenda,
    event,
    goal,
    score,
    stat,
    verb,
    when,
)

HEALTHY = {"test": "healthy", "who": "team", "at_least": 2}
CARDS = [
    event("haste", when("always", FASTER)),
    event("brief", when("always", FASTER), turns=1),
    event("rally", when("always", FASTER | {"who": "opfor"})),
    event("prize", when("drawn", SCORE)),
    event("again", when("drawn", verb("draw", deck="unexpected-events"))),
    agenda("killer", when("turn-end", verb("score", count=2), only=[{"test": "eliminated"}])),
    agenda("patient", when("game-end", verb("score", count=3))),
    agenda("unhurt", when("game-end", SCORE, only=[HEALTHY])),
]
OPTIONS = {"secret-agenda": "secret-agendas"}


def with_deck(rows, name, *cards, on=True, **settings):
    return position(rows, cards=CARDS, decks={name: list(cards)}, options={OPTIONS.get(name, name): on}, **settings)


def drawn(game):
    return [each.card for each in game.events("event")]


@rule("HI-OPFOR-2")
def test_a_tactical_response_opens_the_opfors_step_and_holds_until_the_next():
    game = with_deck("A .|a b", "tactical-response", "rally", "prize")
    assert drawn(game) == []
    assert (stat(game.until("opfor-order"), "a", "speed"), stat(game, "A", "speed"), game.events("opfor")) == (5, 4, [])
    assert stat(game.finish_turn(), "a", "speed") == 5
    assert (stat(game.until("opfor-order"), "a", "speed"), drawn(game)) == (4, ["rally", "prize"])
    assert drawn(with_deck("A .|a b", "tactical-response", "rally", on=False).finish_turn()) == []


@rule("HI-ADV-18", "R-104")
def test_an_unexpected_event_opens_each_turn():
    game = with_deck("H 1", "unexpected-events", "prize", "haste")
    assert [e.kind for e in game.game.events if e.kind in ("turn", "event", "resources")] == [
        "turn",
        "event",
        "resources",
    ]
    assert drawn(game.finish_turn()) == ["prize", "haste"]
    assert drawn(with_deck("A .", "unexpected-events", "prize", on=False)) == []


@rule("HI-ADV-19", "R-104")
@pytest.mark.parametrize(
    ("card", "expected"), [("haste", ["clean-up", "event-ends"]), ("brief", ["event-ends", "clean-up"])]
)
def test_an_event_lasts_as_printed_or_until_the_next(card, expected):
    game = with_deck("A .", "unexpected-events", card, "prize")
    assert stat(game, "A", "speed") == 5
    order = [each.kind for each in game.finish_turn().game.events if each.kind in ("event-ends", "clean-up")]
    assert order == expected
    assert (stat(game, "A", "speed"), game.world.decks["unexpected-events"].discards) == (4, [card, "prize"])


@rule("HI-ADV-16", "R-104")
@pytest.mark.parametrize("on", [True, False])
def test_collateral_damage_follows_a_hack_or_an_objective_at_once(on):
    game = with_deck("1 H *", "collateral-damage", "prize", on=on, objectives=[goal("secure", "C1"), NEVER_MET])
    assert score(game.do("draw").do("hack", "1", draws=[9, 2]).until("act")) == on
    assert score(game.do("secure", "C1")) == 2 * on


@rule("HI-ADV-17")
@pytest.mark.parametrize(("card", "next_turn"), [("haste", 5), ("brief", 4)])
def test_collateral_damage_lasts_as_printed_or_until_it_is_superseded(card, next_turn):
    objectives = [goal("secure", "A1", id="west"), goal("secure", "C1"), NEVER_MET]
    game = with_deck("* A *", "collateral-damage", card, "prize", objectives=objectives).do("secure", "A1")
    assert (stat(game, "A", "speed"), stat(game.finish_turn(), "A", "speed")) == (5, next_turn)
    assert stat(game.do("secure", "C1"), "A", "speed") == 4
    assert game.world.decks["collateral-damage"].discards == [card, "prize"]


@rule("HI-ADV-20", "R-104")
@pytest.mark.parametrize(("on", "cards"), [(True, ["prize"]), (False, [])])
def test_a_hidden_objectives_card_acts_when_a_marker_is_uncovered_and_is_discarded(on, cards):
    game = with_deck("A *", "hidden-objectives", "prize", on=on, objectives=[goal("secure", "B1"), NEVER_MET])
    assert drawn(game) == []
    game.do("secure", "B1")
    assert (score(game), game.world.decks["hidden-objectives"].discards) == (len(cards), cards)


@rule("HI-ADV-14", "R-104")
def test_each_team_draws_one_agenda_that_only_it_sees():
    game = with_deck("A W", "secret-agenda", "killer", "patient", "unhurt")
    seen = {
        side: [e.facts["card"] for e in game.game.events if e.kind == "agenda-dealt" and e.visible_to(side)]
        for side in ("crew", "rivals")
    }
    assert seen == {"crew": ["killer"], "rivals": ["patient"]}
    assert with_deck("A W", "secret-agenda", "killer", on=False).secrets.agendas == {}


@rule("HI-ADV-15")
def test_an_agenda_is_shown_and_scored_once_as_soon_as_it_is_achieved():
    game = with_deck("A ./a", "secret-agenda", "killer", a=figure(speed=0)).finish_turn()
    assert game.events("agenda") == []
    game.do("move", "B1").do("open", "B1").do("attack", "a", "unarmed", draws=HIT).finish_turn().finish_turn()
    assert (score(game), [shown.achieved for shown in game.events("agenda")]) == (2, [True])


@rule("HI-ADV-15")
def test_the_rest_are_shown_at_the_end_and_can_decide_a_skirmish():
    game = with_deck("A|W", "secret-agenda", "killer", "patient", turn_limit=2).finish_turn()
    assert game.events("agenda") == []
    assert [shown.achieved for shown in game.finish_turn().events("agenda")] == [False, True]
    assert (game.last("end").scores, game.game.result("rivals")) == ({"crew": 0, "rivals": 3}, "win")


def test_an_agenda_can_ask_about_its_own_team():
    game = with_deck("A B|W X", "secret-agenda", "unhurt", "unhurt", turn_limit=1).set("W", crippled=True, wounds=1)
    assert game.finish_turn().last("end").scores == {"crew": 1, "rivals": 0}
    assert "your team's models still Healthy is at least 2" in Sentences(VOCABULARY).rule(CARDS[-1].abilities[0])


def test_a_card_may_draw_another():
    game = with_deck("A .", "unexpected-events", "again", "again", "prize")
    assert (drawn(game), score(game)) == (["again", "again", "prize"], 1)


def test_a_card_that_draws_itself_for_ever_stops_the_game_with_its_name():
    with pytest.raises(RunawayTriggersError, match=f"The card “again” reached the limit of {MOST_FIRINGS:,} firings"):
        with_deck("A .", "unexpected-events", "again")
