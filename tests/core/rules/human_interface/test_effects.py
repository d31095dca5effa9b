import pytest

from core.rules.human_interface.cards import CanDoCard
from core.rules.human_interface.logic.effects import Script
from core.rules.human_interface.words import VOCABULARY
from core.script import common_words
from core.script.rule import Rule
from core.script.sentences import Sentences
from tests.core.rules.human_interface.plain_cards import gear
from tests.core.rules.human_interface.positions import figure, position
from tests.core.rules.human_interface.special_rules import (
    FASTER,
    HIT,
    MISS,
    SCORE,
    ending,
    event,
    score,
    stat,
    verb,
    when,
)

CRIPPLE = verb("wound", count=5)


def after(*effects, rows="A .", **settings):
    return position(rows, triggers=[when("turn-start", *effects)], **settings)


def using(*effects, rows="A . a", **settings):
    device = gear("device", when("use", *effects))
    return position(rows, A=figure(equipment=["pistol", "device"]), cards=[device], **settings).do("use")


def guards(game):
    return [(m.card, game.scenario.setup.grid.name_of[m.cell]) for m in game.world.models.values() if m.role == "opfor"]


def test_the_verbs_of_the_vocabulary_are_exactly_those_that_are_implemented():
    methods = [name.partition("_") for name in dir(Script)]
    implemented = {rest.replace("_", "-") for prefix, _, rest in methods if prefix in ("do", "each")}
    assert implemented == VOCABULARY.verbs.keys() - common_words.VERBS.keys()


@pytest.mark.parametrize(
    ("slots", "quickened"),
    [
        ({}, "ABW"),
        ({"who": "opfor"}, "a"),
        ({"who": "neutrals"}, "n"),
        ({"team": "rivals"}, "W"),
        ({"area": "room-1"}, "A"),
    ],
)
def test_with_nobody_to_set_it_off_an_effect_falls_on_those_it_names(slots, quickened):
    game = after(FASTER | slots, rows="A|B W n|a")
    assert "".join(letter for letter in "ABWna" if stat(game, letter, "speed") == 5) == quickened


@pytest.mark.parametrize(("who", "quickened"), [("self", "A"), ("team", "AB"), ("enemies", "Wa")])
def test_whoever_sets_it_off_has_a_team_and_enemies(who, quickened):
    game = position("./A|B W n|a", triggers=[when("door-opened", FASTER | {"who": who})]).activate("A").do("open", "A1")
    assert "".join(letter for letter in "ABWna" if stat(game, letter, "speed") == 5) == quickened


def test_a_modifier_can_be_for_one_attack():
    game = using(verb("modify", what="attack", amount=2, lasts="attack"))
    assert (game.attack("a", draws=MISS).totals[0], game["A"].tokens) == (10, ())


def test_grant_and_forbid():
    keys = verb("grant", what="open-locks")
    assert after(keys, rows="A1. 1").offered("open") == {"A1"}
    assert after(keys, keys | {"verb": "forbid"}, rows=". A1. 1").offered("open") == set()


def test_wound_heal_restore_and_revive():
    def state(*effects):
        model = after(*(effect | {"area": "room-1"} for effect in effects), rows="A|B .")["A"]
        return model.standing, model.crippled, model.wounds

    assert state(verb("wound", count=3), verb("heal")) == (True, False, 3)
    assert state(verb("wound"), verb("heal", count=9)) == (True, False, 5)
    assert state(CRIPPLE) == (True, True, 3)
    assert state(CRIPPLE, verb("restore")) == (True, False, 3)
    assert state(CRIPPLE, CRIPPLE, verb("heal")) == (False, True, 0)
    assert state(CRIPPLE, CRIPPLE, verb("revive")) == (True, True, 1)


def test_a_stunned_guard_does_not_act():
    assert after(verb("stun", who="opfor"), rows="A . a").finish_turn().events("attack") == []


def test_deactivate_turns_an_item_face_down_for_a_time():
    game = after(verb("deactivate", what="weapon"), rows="A . a", a=figure(speed=0, equipment=[]))
    assert (game.offered("attack"), game.finish_turn().offered("attack")) == (set(), {"a"})


def test_a_test_leads_each_model_to_its_own_outcome():
    test = verb("test", what="speed", amount=1, then=[FASTER]) | {"else": [verb("wound", who="self")]}
    game = after(test, rows="A B", draws=[5, 6])
    assert [(stat(game, letter, "speed"), game[letter].wounds) for letter in "AB"] == [(5, 5), (4, 4)]
    trigger = Rule.model_validate(when("turn-start", test))
    assert list(VOCABULARY.faults(trigger, VOCABULARY.mission_moments)) == []
    assert "pass: give that model +1 Speed" in Sentences(VOCABULARY, on_card=False).rule(trigger)


def test_action_points_stop_at_three():
    assert using(verb("action-points", count=2)).world.activation.action_points == 3


@pytest.mark.parametrize(("effect", "value"), [(verb("redraw"), 7), (verb("count-as", count=3), 3)])
def test_a_cando_cards_text_can_change_its_value(effect, value):
    lucky = CanDoCard(id="lucky", name="Lucky", kind="cando", value=2, abilities=[when("tested", effect)])
    game = position("A . a", cards=[lucky], cando=["lucky"]).do("attack", "a", draws=["lucky", 9, 7]).do("use", "1")
    assert game.events("attack")[0].cards == [value, 9]


def test_draw_works_on_any_deck_of_events():
    game = after(verb("draw", deck="loot"), cards=[event("prize", when("drawn", SCORE))], decks={"loot": ["prize"]})
    assert score(game) == 1


@pytest.mark.parametrize(("moment", "incomes"), [("game-start", [5, 2]), ("turn-start", [5, 2]), ("turn-end", [2, 5])])
def test_resources_gained_between_incomes_are_added_to_the_next(moment, incomes):
    game = position("H 1", triggers=[when(moment, verb("resources", amount=3))]).finish_turn()
    assert [income.total for income in game.events("resources")] == incomes


def test_resources_can_be_lost_and_programs_discarded():
    trap = when("door-opened", verb("resources", amount=-1), verb("discard-programs", count=2))
    game = position("H/.", triggers=[trap]).do("open", "A1")
    assert (game.network.resources, len(game.network.hand)) == (1, 3)


def test_an_alarm_sounds_in_its_area_or_else_wherever_the_team_is():
    assert after(verb("alarm", amount=2, area="room-3"), rows="A B|C|.").world.alarms == {"room-3": 2}
    assert after(verb("alarm", amount=2), rows="A B|C|.").world.alarms == {"room-1": 2, "room-2": 2}


def test_lock_unlock_and_open():
    def doors(*effects):
        game = after(*effects, rows="A 1/.1.")
        return [" ".join(game.door(name)) for name in ("B1", "C1")]

    assert doors(verb("open", door="B1")) == ["open unlocked", "shut locked"]
    assert doors(verb("open", door="B1"), verb("lock", door="B1")) == ["shut locked", "shut locked"]
    assert doors(verb("lock", door="B1"), verb("unlock", door="C1")) == ["shut locked", "shut unlocked"]
    assert doors(verb("lock", door="B1"), verb("unlock")) == ["shut unlocked", "shut unlocked"]
    assert doors(verb("unlock"), verb("lock")) == ["shut unlocked", "shut locked"]


def test_spawn_brings_models_to_a_square_a_marker_or_an_entry():
    assert guards(after(verb("spawn", card="guard", marker="B1"), rows="A + . <")) == [("guard", "B1")]
    assert guards(after(verb("spawn", card="guard", at="C1"), rows="A . . <")) == [("guard", "C1")]
    game = after(verb("spawn", group="b", count=2), rows="A .|a b . <")
    assert guards(game)[2:] == [("b0-guard", "F1"), ("b0-guard", "E1")]


def test_no_card_is_drawn_for_a_model_that_the_board_has_no_room_for():
    game = after(verb("spawn", card="guard", count=50), rows="A < <")
    entries = {tuple(tie.between) for tie in game.events("tie-break")}
    assert (len(guards(game)), entries) == (2, {("B1", "C1")})
    assert sum(tie.cards[0] != tie.cards[1] for tie in game.events("tie-break")) == 2


def test_a_spawned_model_is_not_replaced():
    game = after(verb("spawn", card="guard"), rows="A . <").do("attack", "guard#1", draws=HIT)
    assert (game.world.turn, guards(game)) == (2, [])


def test_a_change_of_security_protocol_shows_in_the_reinforcements():
    game = after(verb("security-protocol", amount=1, group="b"), rows="A .|a b <")
    assert (len(guards(game)), guards(game.finish_turn())[2:]) == (2, [("b0-guard", "E1")])
    game = after(verb("security-protocol", amount=-1), rows="A . a <").do("attack", "a", draws=HIT)
    assert (game.world.turn, guards(game)) == (2, [])


@pytest.mark.parametrize(("name", "result", "rivals"), [("win", "win", "loss"), ("lose", "loss", "win")])
def test_a_rule_can_end_the_game_at_once(name, result, rivals):
    game = after(verb(name, text="It is over."), SCORE)
    assert (ending(game), game.last("end").text, score(game)) == ((result, "special-rule", 1), "It is over.", 0)
    game = after(verb(name, team="crew"), rows="A W")
    assert (game.game.result("crew"), game.game.result("rivals")) == (result, rivals)


def test_a_story_waits_to_be_read():
    game = after(verb("story", text="The lights fail."), SCORE)
    assert (game.pending.about["text"], score(game)) == ("The lights fail.", 0)
    assert score(game.do("continue")) == 1


@pytest.mark.parametrize(("number", "points"), [("1", 1), ("2", 0)])
def test_a_choice_does_only_what_is_chosen(number, points):
    game = after(verb("choice", options=[{"text": "Take it", "do": [SCORE]}, {"text": "Leave it"}]))
    assert game.pending.about["options"] == ["Take it", "Leave it"]
    assert score(game.do("choose", number)) == points


def test_flags_and_counters_are_remembered():
    flags = [verb("set-flag", flag="a"), verb("set-flag", flag="b"), verb("clear-flag", flag="a")]
    game = after(*flags, verb("count", counter="n", amount=2), verb("count", counter="n", amount=-5)).finish_turn()
    assert (game.world.script.flags, game.world.script.counters) == (("b",), {"n": -3})
