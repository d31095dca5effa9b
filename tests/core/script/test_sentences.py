import pytest

from core.rules.human_interface.words import VOCABULARY
from core.script.phrases import Word
from core.script.rule import Rule
from core.script.sentences import Sentences

ON_CARD = Sentences(VOCABULARY)
IN_MISSION = Sentences(VOCABULARY, lambda slot, value: f"<{slot} {value}>", on_card=False)
STUN = {"verb": "stun"}
SCORE = {"verb": "score"}


def rule(when, *do, conditions=(), **slots):
    return Rule.model_validate({"when": when, "if": conditions, "do": do, **slots})


def modify(what, amount, **slots):
    return {"verb": "modify", "what": what, "amount": amount, **slots}


def test_a_modifier_is_followed_by_its_circumstances():
    conditions = [{"test": "ranged"}, {"test": "aimed", "not": True}]
    text = ON_CARD.rule(rule("always", modify("attack", -2), conditions=conditions))
    assert text == "−2 to hit at range except when aiming."


def test_circumstances_come_before_a_list_of_modifiers():
    text = ON_CARD.rule(rule("always", modify("attack", 1), modify("damage", 2), conditions=[{"test": "ranged"}]))
    assert text == "At range, +1 to hit and +2 damage."


@pytest.mark.parametrize(
    ("effect", "text"),
    [
        (modify("speed", 1, who="opfor"), "The OPFOR get +1 Speed."),
        ({"verb": "grant", "what": "open-locks", "team": "red"}, "May open locked doors (<team red> only)."),
        ({"verb": "forbid", "what": "harassing-fire", "who": "opfor"}, "The OPFOR may not use Harassing Fire."),
    ],
)
def test_a_standing_rule_says_whom_it_binds(effect, text):
    assert IN_MISSION.rule(rule("always", effect)) == text


@pytest.mark.parametrize(("uses", "often"), [(1, "once"), (2, "twice"), (3, "3 times")])
def test_an_action_gives_its_price_and_its_target(uses, often):
    action = rule("use", STUN | {"who": "target"}, on="enemy", cost={"ap": 1, "adrenaline": 2}, uses=uses)
    assert (
        ON_CARD.rule(action) == f"When used (1 AP, 2 Adrenaline, {often} a game) on an enemy in sight: stun the target."
    )


@pytest.mark.parametrize(
    ("lasts", "text"),
    [
        (None, "this turn"),
        ("turn", "this turn"),
        ("attack", "for one attack"),
        ("next-turn", "until the end of next turn"),
        ("game", "for the rest of the game"),
    ],
)
def test_a_token_says_how_long_it_lasts(lasts, text):
    assert ON_CARD.rule(rule("use", modify("speed", 1, lasts=lasts))) == f"When used: give this model +1 Speed {text}."


@pytest.mark.parametrize(
    ("effects", "text"),
    [
        ([STUN, {"verb": "wound", "count": 2}], "stun this model and deal 2 wounds to it"),
        ([STUN | {"who": "target"}, {"verb": "wound"}], "stun the target and deal 1 wound to this model"),
        ([SCORE, STUN], "score 1 point and stun this model"),
        (
            [STUN | {"who": "opfor"}, {"verb": "wound", "who": "opfor"}],
            "stun the OPFOR and deal 1 wound to each of them",
        ),
    ],
)
def test_a_pronoun_stands_only_for_whoever_was_just_named(effects, text):
    assert ON_CARD.effects(rule("hit", *effects).do, "hit") == text


@pytest.mark.parametrize(
    ("when", "slots", "whom"),
    [
        ("area-entered", {}, "that model"),
        ("turn-end", {}, "the characters"),
        ("area-entered", {"team": "red"}, "the characters of <team red>"),
        ("area-entered", {"area": "lab"}, "the characters in <area lab>"),
        ("area-entered", {"who": "opfor", "area": "lab"}, "the OPFOR in <area lab>"),
    ],
)
def test_an_effect_falls_on_whoever_set_it_off_unless_it_names_others(when, slots, whom):
    assert IN_MISSION.effects(rule(when, STUN | slots).do, when) == f"stun {whom}"


@pytest.mark.parametrize(
    ("slots", "opening"),
    [
        ({}, "At the start of a turn (first time only)"),
        ({"repeat": True}, "At the start of a turn (every time)"),
        ({"turn": 3}, "At the start of turn 3"),
    ],
)
def test_a_trigger_says_whether_it_repeats_if_it_could(slots, opening):
    assert IN_MISSION.rule(rule("turn-start", SCORE, **slots)) == f"{opening}: score 1 point."


def test_two_brackets_in_a_row_are_made_one():
    sentences = Sentences(VOCABULARY, lambda slot, name: "the cot at C4 (Recovery ward)", on_card=False)
    assert "(Recovery ward; first time only): score" in sentences.rule(rule("area-entered", SCORE, area="cot"))


def test_what_happens_as_the_game_ends_has_no_first_time():
    assert IN_MISSION.rule(rule("game-end", SCORE)) == "When the game ends: score 1 point."


@pytest.mark.parametrize(
    ("slots", "text"),
    [
        ({}, "the team has downed at least 1 enemy"),
        ({"at_most": 0}, "the team has downed at most 0 enemies"),
        ({"at_least": 2, "at_most": 2}, "the team has downed exactly 2 enemies"),
        ({"at_least": 2, "at_most": 4}, "the team has downed 2 to 4 enemies"),
        ({"at_least": 3, "not": True}, "the team has downed fewer than 3 enemies"),
        ({"not": True}, "the team has downed no enemies"),
        ({"at_most": 1, "not": True}, "the team has downed more than 1 enemy"),
        ({"at_least": 2, "at_most": 2, "not": True}, "the team has downed anything but 2 enemies"),
        ({"at_least": 2, "at_most": 4, "not": True}, "the team has downed fewer than 2 or more than 4 enemies"),
    ],
)
def test_a_condition_gives_its_range(slots, text):
    agenda = rule("game-end", SCORE, conditions=[{"test": "eliminated", **slots}])
    assert ON_CARD.rule(agenda) == f"When the game ends, if {text}: score 1 point."


def test_a_test_gives_both_outcomes_before_what_follows():
    test = {"verb": "test", "what": "mental", "amount": -1, "then": [SCORE], "else": [STUN]}
    assert ON_CARD.effects(rule("use", test, SCORE).do, "use") == (
        "make a Mental test at −1 for this model (pass: score 1 point; fail: stun this model); then score 1 point"
    )


def test_a_choice_gives_every_option():
    choice = {"verb": "choice", "options": [{"text": "Take it", "do": [SCORE]}, {"text": "Leave it"}]}
    text = ON_CARD.effects(rule("drawn", choice).do, "drawn")
    assert text == "choose (“Take it”: score 1 point; “Leave it”: nothing happens)"


def test_a_designers_text_is_never_read_as_a_phrase():
    story = {"verb": "story", "text": "<b>& [Żółć|Ёж] {count}"}
    assert ON_CARD.effects(rule("drawn", story).do, "drawn") == "read “<b>& [Żółć|Ёж] {count}”"


def test_an_unfinished_rule_can_still_be_read():
    unfinished = rule("dawn", {"verb": "sing"}, {"verb": "open"}, conditions=[{"test": "raining"}])
    assert ON_CARD.rule(unfinished) == "At “dawn”, if “raining”: “sing” and open (no door chosen)."


@pytest.mark.parametrize(
    ("slots", "words"),
    [
        ({}, "the first group at the entries"),
        ({"card": "dog", "at": "B2"}, "<card dog> at <at B2>"),
        ({"group": "pack", "marker": "hatch"}, "<group pack> at <marker hatch>"),
    ],
)
def test_a_spawn_says_who_arrives_and_where(slots, words):
    assert IN_MISSION.effects(rule("use", {"verb": "spawn", **slots}).do, "use") == f"bring on 1 × {words}"


@pytest.mark.parametrize("verb", VOCABULARY.verbs)
def test_no_slot_of_a_verb_is_left_out_of_its_sentence(verb):
    word = VOCABULARY.verbs[verb]
    values = {"who": "opfor", "what": next(iter(word.whats), ""), "lasts": "game", "amount": 7, "count": 7}
    filled = {slot: values.get(slot, "x") for slot in word.takes}

    def say(slots):
        return IN_MISSION.effects(rule("use", {"verb": verb, **slots}).do, "use")

    assert set(say(filled)).isdisjoint("[]{}|")
    for slot in filled:
        # A spawn names either a card or a group, and either a square or a marker.
        whole = {name: value for name, value in filled.items() if name != {"group": "card", "marker": "at"}.get(slot)}
        assert say(whole) != say(whole | {slot: None}), slot


def test_every_condition_can_be_denied_in_plain_words():
    for word in VOCABULARY.conditions.values():
        assert "at_least" in word.takes or Word(word.denial).takes == word.takes
    held = {"test": "terminal-held", "terminal": "desk", "not": True}
    said = IN_MISSION.rule(rule("game-start", SCORE, conditions=[held, held | {"team": "red"}]))
    assert "if the team does not hold <terminal desk> and <team red> do not hold <terminal desk>:" in said


def test_a_standing_rule_says_where_and_while_it_holds():
    smoke = {"verb": "modify", "what": "attack", "amount": -1, "area": "lab"}
    said = ON_CARD.rule(rule("always", smoke, conditions=[{"test": "ranged"}, {"test": "flag", "flag": "fire"}]))
    assert said == "While the flag “fire” is set: −1 to hit while in lab at range."


def test_a_penalty_and_a_quotation_read_well():
    said = ON_CARD.rule(rule("game-end", SCORE | {"count": -1}, {"verb": "lose", "text": "Caught."}))
    assert said == "When the game ends: score −1 point and the team loses: “Caught.”"
