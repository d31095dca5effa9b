"""Draws as they are put to players who have the real cards."""

from collections import Counter

import pytest

from core.play.bots import bot_answer
from core.play.decisions import Chance
from core.play.game import Game, IllegalAnswerError
from core.rules.human_interface.state import OPFOR
from tests.core.rules.human_interface.hacking import WIN, duel, fight, ready
from tests.core.rules.human_interface.positions import RULESET, figure, position
from tests.core.rules.human_interface.test_doors import FORCING, LIMBS
from tests.soak.missions import mission

SETTLED_BY = {
    "attack": ("attack", "hit", "Hit"),
    "battle": ("battle", "won", "Falls"),
    "test": ("test", "passed", "Pass"),
    "blast": ("blast", "escaped", "Clear"),
}
"""By purpose: the event, the fact in it, and the word for a card that makes that true."""


def asked(game):
    chance = game.pending
    return game.scenario.presenter(game.view(chance.side or game.scenario.sides[0])).draw(chance)


def begin(sitting, verb, target=None):
    """Gives an answer, and leaves the draw that it calls for."""
    game = sitting.game
    game.answer(next(each for each in game.pending.answers() if each.verb == verb and target in (None, each.target)))
    return game


def draws(seeds):
    for seed in seeds:
        game = Game.new(RULESET.prepare(mission(seed)), seed, draws_itself=False)
        while pending := game.pending:
            if isinstance(pending, Chance):
                yield game
                game.answer(game.outcome_of(pending))
            else:
                game.answer(bot_answer(game, ("scripted", "random")[seed % 2]))


@pytest.mark.slow
def test_every_draw_has_words_and_offers_each_card_that_could_come():
    purposes = Counter()
    for game in draws(range(20)):
        chance, draw = game.pending, asked(game)
        purposes[chance.about["for"]] += 1
        assert draw.deck
        assert draw.title
        assert set(chance.outcomes) <= {card.outcome for card in draw.cards if not card.doubt}
        if chance.about["for"] != "defender":
            assert (chance.side is not None) == (chance.about["for"] in ("hand", "agenda", "peek", "discard"))
    assert purposes.keys() >= {"attack", "location", "battle", "defender", "hand", "test", "initiative", "tie-break"}


def test_what_a_key_promises_is_what_the_rules_then_do():
    checked = Counter()
    for game in draws(range(12)):
        purpose = game.pending.about["for"]
        if purpose in SETTLED_BY and checked[purpose] < 60:
            kind, fact, word = SETTLED_BY[purpose]
            for card in (card for card in asked(game).cards if card.digit):
                twin = game.clone()
                twin.answer(card.outcome)
                if events := [event for event in twin.events[len(game.events) :][:1] if event.kind == kind]:
                    assert events[0].facts[fact] == (card.result == word)
                    checked[purpose] += 1
    assert checked.keys() >= {"attack", "battle", "test"}


def test_a_door_must_be_beaten_and_not_only_matched():
    sitting = position("1 A1.", "B .|.", A=figure(equipment=["arm"]), cards=LIMBS, options=FORCING).activate("A")
    game = begin(sitting, "force")
    for card in asked(game).cards:
        twin = game.clone()
        twin.answer(card.outcome)
        assert next(e for e in twin.events if e.kind == "force").facts["smashed"] == (card.result == "Opens")


def test_a_stray_cando_card_is_accepted_and_the_deck_stays_sound():
    sitting = position("A . a").arrange(lambda state: setattr(state.world, "cando", ["plain-2", "plain-3"]))
    game = begin(sitting, "attack")
    assert "every 9 has been drawn" in asked(game).card("plain-9").doubt
    game.answer("plain-9")
    assert (game.state.world.cando, game.clone().replies) == (["plain-2", "plain-3"], game.replies)


def test_a_discarded_card_can_be_drawn_but_not_one_that_is_in_play():
    def discard_the_ice(state):
        pile = state.secrets.programs[OPFOR]
        pile.deck.remove("ice")
        pile.discards.append("ice")

    sitting = ready("1 H 2", opfor=["wall", "ice", "watch", "sniffer"]).arrange(discard_the_ice)
    game = begin(fight(sitting.do("hack", "1"), WIN[::-1]).do("hack", "2"), "boost", "0")
    with pytest.raises(IllegalAnswerError):
        game.answer("wall")
    game.answer("sniffer")
    assert "cannot fight. Discard it" in asked(game).first
    assert ["in play" in asked(game).card(card).doubt for card in ("wall", "ice")] == [True, False]
    game.answer("ice")
    assert list(game.scenario.faults(game.state)) == []


def test_a_look_at_a_rivals_deck_is_private_and_does_not_show_what_is_missing_from_it():
    sitting = duel(own=["sniffer"], rival=["ice"] * 5 + ["worm", "watch"]).do("sniff", "sniffer").do("pay", "1")
    game = begin(sitting, "deck", "rivals")
    assert (game.pending.side, {card.left for card in asked(game).cards}) == ("crew", {None})
