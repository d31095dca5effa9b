import pytest

from core.rules.human_interface.words import VOCABULARY
from core.script.phrases import Word
from core.script.rule import Rule, Term

SCORE = {"verb": "score"}
FASTER = {"verb": "modify", "what": "speed", "amount": 1}


def faults(when, *do, moments=VOCABULARY.moments, conditions=(), **slots):
    return list(VOCABULARY.faults(Rule.model_validate({"when": when, "if": conditions, "do": do, **slots}), moments))


def test_a_phrase_lists_the_slots_that_its_word_needs_and_takes():
    word = Word("give {whom} {amount}[ at {at}| here]")
    assert word.needs == {"amount"}
    assert word.takes == {"who", "team", "area", "amount", "at"}


def test_every_phrase_names_only_slots_that_a_rule_can_fill():
    groups = (VOCABULARY.moments, VOCABULARY.conditions, VOCABULARY.modifiers, VOCABULARY.verbs)
    for word in (word for group in groups for word in group.values()):
        assert word.takes <= Term.model_fields.keys(), word.phrase
        assert ("what" in word.takes) == bool(word.whats), word.phrase
        assert set(word.moments) <= VOCABULARY.moments.keys(), word.phrase


def test_sound_rules_have_no_faults():
    test = {"verb": "test", "what": "mental", "who": "target", "else": [{"verb": "stun", "who": "target"}]}
    assert faults("use", test, on="enemy", cost={"ap": 1}, uses=2) == []
    assert faults("always", FASTER, conditions=[{"test": "crippled", "not": True}]) == []
    assert faults("turn-end", SCORE, turn=3, conditions=[{"test": "flag", "flag": "seen"}]) == []


def test_a_moment_must_be_one_of_those_on_offer():
    (fault,) = faults("hit", SCORE, moments=VOCABULARY.mission_moments)
    assert fault.startswith("there is no moment “hit” here")


def test_a_misspelt_word_gets_a_hint():
    (fault,) = faults("use", {"verb": "reviev"})
    assert fault.startswith("there is no verb “reviev” here")
    assert "revive" in fault


def test_a_rule_must_do_something():
    assert faults("use") == ["no effect has been added, so it does nothing"]


@pytest.mark.parametrize(
    ("when", "effect", "fault"),
    [
        ("use", {"verb": "modify", "what": "speed"}, "“modify” needs “amount”"),
        ("use", SCORE | {"door": "gate"}, "“score” has no use for “door”"),
        ("use", {"verb": "spawn", "at": "A1", "marker": "hatch"}, "“spawn” has one place"),
        ("use", {"verb": "deactivate", "what": "gear", "lasts": "attack"}, "“deactivate” cannot last for one attack"),
        ("use", FASTER | {"what": "luck"}, "“luck” is not a “what” that “modify” knows (it can be action-points, "),
        ("use", FASTER | {"what": "armor"}, "“armor” is not a “what” that “modify” knows (did you mean “armour”?)"),
        ("use", FASTER | {"who": "cats"}, "“cats” is not a “who” (it can be enemies, neutrals, "),
        ("use", {"verb": "damage"}, "there is no verb “damage” here (it can be action-points, adrenaline, "),
        ("use", SCORE | {"amount": 3}, "“score” has no use for “amount” (it takes “count” and “team”)"),
        ("use", {"verb": "wound", "count": -1}, "the “count” of “wound” cannot be below 0"),
        ("always", FASTER | {"lasts": "game"}, "“modify” has no use for “lasts”"),
        ("always", SCORE, "“score” cannot be done at “always”"),
        ("use", {"verb": "redraw"}, "“redraw” cannot be done at “use”"),
        ("wounded", FASTER | {"who": "target"}, "there is no “target” at that moment"),
        ("drawn", FASTER | {"who": "enemies"}, "there is no “enemies” at that moment"),
        ("always", FASTER | {"who": "team"}, "there is no “team” at that moment (“who” can be “players”, "),
        ("use", {"verb": "choice"}, "a choice needs “options”"),
        ("use", SCORE | {"options": [{"text": "Yes"}]}, "a choice needs “options”, and nothing else has them"),
        ("use", SCORE | {"then": [SCORE]}, "only a test has “then” and “else”"),
        ("use", {"verb": "test", "what": "speed", "else": [{"verb": "open"}]}, "“open” needs “door”"),
        ("use", {"verb": "choice", "options": [{"text": "Go", "do": [{"verb": "open"}]}]}, "“open” needs “door”"),
    ],
)
def test_a_misused_verb_is_named(when, effect, fault):
    (found,) = faults(when, effect)
    assert found.startswith(fault)


@pytest.mark.parametrize(
    ("when", "condition", "fault"),
    [
        ("hit", {"test": "raining"}, "there is no condition “raining”"),
        ("hit", {"test": "door-open"}, "“door-open” needs “door”"),
        ("hit", {"test": "ranged", "at_least": 3}, "“ranged” has no use for “at_least”"),
        ("running", {"test": "turn"}, "a standing modifier cannot depend on “turn”"),
    ],
)
def test_a_misused_condition_is_named(when, condition, fault):
    (found,) = faults(when, FASTER, conditions=[condition])
    assert found.startswith(fault)


@pytest.mark.parametrize(
    ("when", "slots", "fault"),
    [
        ("hit", {"cost": {"ap": 1}}, "only an ability that a player chooses"),
        ("hit", {"on": "enemy"}, "only an ability that a player chooses"),
        ("hit", {"uses": 0}, "only an ability that a player chooses"),
        ("use", {"on": "window"}, "there is no target “window”"),
        ("use", {"cost": {"gold": 1}}, "there is no cost “gold”"),
        ("game-start", {"area": "lab"}, "“game-start” has no use for “area”"),
        ("model-down", {"who": "self"}, "there is no “self” at that moment"),
    ],
)
def test_a_misused_moment_is_named(when, slots, fault):
    (found,) = faults(when, SCORE, **slots)
    assert found.startswith(fault)


@pytest.mark.parametrize(
    ("bounds", "allowed"),
    [
        ({}, [1, 2, 3]),
        ({"at_least": 0}, [0, 1, 2, 3]),
        ({"at_most": 1}, [0, 1]),
        ({"at_least": 1, "at_most": 2}, [1, 2]),
    ],
)
def test_a_range_includes_its_ends_and_by_default_means_any_at_all(bounds, allowed):
    assert [number for number in range(4) if Term(**bounds).allows(number)] == allowed
