"""Hidden cards stay hidden in whole games, and the check that says so notices when they do not."""

from dataclasses import replace
from random import Random

import pytest

from core.play.bots import bot_answer
from core.play.decisions import ask
from core.play.game import Game
from core.rules.human_interface.cyber import battles
from core.rules.human_interface.match import Match
from core.rules.human_interface.secrets import Installed
from core.rules.human_interface.telling.presenter import SidePresenter
from core.rules.human_interface.view import SideView
from tests.core.rules.human_interface.positions import RULESET, figure, position, rule
from tests.core.rules.human_interface.secrecy import check_secrecy, shuffled

OPTIONS = {"blank-cards": True, "bank-resources": True, "secret-agendas": True}


def skirmish(options=OPTIONS):
    """Two hackers with the shipped decks."""
    borg, black_site = (RULESET.cards.decks[name].copies() for name in ("borg-squad", "opfor"))
    hackers = {"H": figure(mental=13), "Z": figure(mental=13)}
    decks = {"own": borg, "rival": black_site, "opfor": black_site}
    return position("H A 1|2 W Z", strength=2, turn_limit=3, options=options, **hackers, **decks).scenario


def hunt(scenario, seeds, bot="random"):
    """Returns how many checks were made, and in how many of them the twin was replayed."""
    checks = replays = 0
    for seed in seeds:
        game, dice = Game.new(scenario, seed), Random(seed)
        while game.pending:
            checks, replays = checks + len(scenario.sides), replays + check_secrecy(game, dice)
            assert list(scenario.faults(game.state)) == []
            game.answer(bot_answer(game, bot))
    return checks, replays


@rule("HI-CW-26", "HI-SKIRM-1", "R-84")
@pytest.mark.parametrize("bot", ["random", "scripted"])
def test_no_side_learns_anything_from_cards_that_are_hidden_from_it(bot):
    checks, replays = hunt(skirmish(), [0], bot)
    assert replays > 0.7 * checks > 0


def test_a_twin_is_a_sound_state_with_other_cards_in_the_rivals_hand():
    game = Game.new(skirmish(), 0)
    twin = shuffled(game.scenario.setup, game.state, "crew", Random(0))
    hands = [[sorted(tn.hand) for tn in state.secrets.networks.values()] for state in (game.state, twin)]
    assert list(game.scenario.faults(twin)) == []
    assert [real == other for real, other in zip(*hands, strict=True)] == [True, False]


def rivals_hand(view):
    return view._secrets.networks[view.setup.rival(view.side)].hand


def tell_everyone(match, side, kind, /, **facts):
    match.record(kind, **facts)


def skip_if_there_is_no_choice(match, decision):
    return ask(decision)


def and_then(method, change):
    return lambda self, *arguments: change(self, method(self, *arguments))


LEAKS = {
    "a new attribute": (SideView, "peek", property(rivals_hand), "peek"),
    "a face-down card": (Installed, "as_seen_by", lambda held, side: held, "network_of|defenders|garrison"),
    "an agenda": (SideView, "agenda", property(lambda view: max(view._secrets.agendas.values())), "agenda"),
    "a deck": (SideView, "deck_top", lambda view, owner: view._secrets.programs[owner].deck[:1], "deck_top"),
    "the status": (
        SidePresenter,
        "status",
        and_then(SidePresenter.status, lambda self, status: replace(status, steps=rivals_hand(self._view))),
        "status",
    ),
    "a preview": (
        SidePresenter,
        "preview",
        and_then(SidePresenter.preview, lambda self, preview: replace(preview, label=rivals_hand(self._view)[0])),
        "previews",
    ),
    "an event": (Match, "confide", tell_everyone, "events"),
    "a skipped question": (Match, "ask_about_secrets", skip_if_there_is_no_choice, "question"),
    "what a question is about": (
        battles,
        "_about",
        lambda battle, side, foe, defending, about=battles._about: (
            about(battle, side, foe, defending) | {"x": foe.held}
        ),
        "about",
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("leak", LEAKS)
def test_the_check_notices_a_leak_through(leak, monkeypatch):
    owner, name, leaky, place = LEAKS[leak]
    scenario = skirmish()
    monkeypatch.setattr(owner, name, leaky, raising=False)
    with pytest.raises(AssertionError, match=f"hidden cards show to .* in ({place})"):
        hunt(scenario, range(20), "scripted")
