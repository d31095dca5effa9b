"""Objectives and triggers, built from the Rules tab."""

from dataclasses import replace

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QPushButton

from app.shell.views import View
from core.mission.file import mission_bytes
from core.play.decisions import Answer
from core.script.phrases import Word
from editor.drawing.colours import current_colours
from editor.edits.things import Thing
from editor.logic.menus import group_of, word_label
from editor.logic.rows import Card
from tests.app.table.player import Player
from tests.editor.logic.designer import workshop
from tests.ui import words_in

STORY = {"verb": "story", "text": "Hello"}
MEMORY = {
    "when": "game-start",
    "do": [{"verb": "set-flag", "flag": "seen"}, {"verb": "count", "counter": "heat", "amount": 1}],
}


def label(word):
    return word_label(word).removesuffix("…")


def on_start(*effects, **more):
    return {"when": "game-start", "do": list(effects), **more}


def build_each(designer, button, words, built, finish=lambda name: None):
    """Adds each word from the menu, sees that the checks find nothing new, and takes it back."""
    assert len({label(word) for word in words.values()}) == len(words), "two words read the same"
    before, known = designer.steps, {problem.message for problem in designer.document.problems}
    for name, word in words.items():
        designer.pick(button, label(word))
        assert (built(), designer.steps) == (name, before + 1)
        finish(name)
        assert {problem.message for problem in designer.document.problems} <= known, name
        designer.document.history.setIndex(before)


@pytest.mark.slow
def test_every_moment_can_be_built(designer, ruleset):
    words = ruleset.vocabulary
    designer.open(triggers=[MEMORY])

    def give_it_an_effect(name):
        effect = words.modifiers["modify"] if words.moments[name].standing else words.verbs["story"]
        designer.pick("Add effect", label(effect))

    moments = {name: words.moments[name] for name in words.mission_moments}
    build_each(designer, "Add trigger", moments, lambda: designer.mission.triggers[-1].when, give_it_an_effect)


@pytest.mark.slow
@pytest.mark.parametrize("moment", ["game-start", "model-down"])
def test_every_verb_and_condition_can_be_built(designer, ruleset, moment):
    words = ruleset.vocabulary
    designer.open(triggers=[MEMORY, {"when": moment, "do": [STORY]}]).press("Trigger 2")
    verbs = {name: word for name, word in words.verbs.items() if not word.moments or moment in word.moments}
    assert len(designer.offered("Add effect")) == len(verbs)
    build_each(designer, "Add effect", verbs, lambda: designer.mission.triggers[1].do[-1].verb)
    build_each(designer, "Add condition", words.conditions, lambda: designer.mission.triggers[1].conditions[-1].test)


def test_every_standing_word_can_be_built(designer, ruleset):
    words = ruleset.vocabulary
    designer.open(triggers=[{"when": "always", "do": [{"verb": "grant", "what": "silent"}]}]).press("Trigger 1")
    build_each(designer, "Add effect", words.modifiers, lambda: designer.mission.triggers[0].do[-1].verb)
    facts = {name: Word(phrase) for name, phrase in words.facts.items()}
    build_each(designer, "Add condition", facts, lambda: designer.mission.triggers[0].conditions[-1].test)


def test_every_kind_of_objective_can_be_built(designer, ruleset):
    assert not designer.document.problems
    for name, kind in ruleset.objective_kinds.items():
        designer.pick("Add objective", kind.label)
        assert designer.mission.objectives[-1].kind == name
        assert designer.document.selection == (Thing("objectives", 2),)
        assert not designer.document.problems, name
        designer.user.keys("Ctrl+Z")


def test_a_new_word_of_a_ruleset_gets_a_menu_item_and_fields(designer, ruleset, monkeypatch):
    verbs = {**ruleset.vocabulary.verbs, "flood": Word("flood {area} with {count:barrel}[ from {marker}| from above]")}
    monkeypatch.setattr(type(ruleset), "vocabulary", replace(ruleset.vocabulary, verbs=verbs))
    designer.open(triggers=[on_start()]).press("Trigger 1")
    designer.pick("Add effect", "Flood a room with N barrels from a marker")
    designer.select("Room", "East")
    designer.user.fill("How many", 3)
    assert designer.box("Marker").currentText() == "Above"
    assert "When the game begins: flood East with 3 barrels from above." in designer.sees


def test_a_rule_built_by_clicks_fires_in_a_game(designer, user, ruleset):
    designer.open(opposition=[])
    designer.pick("Add trigger", "When a character opens a door")
    designer.press("Pick the door on the map")
    user.click("C2|D2")
    designer.pick("Add effect", "Read “…”")
    designer.type("A bell rings.")
    designer.pick("Add effect", "Score N points")
    user.fill("How many", 7)
    assert "opens the door at C2–D2 (first time only): read “A bell rings.” and score 7 points." in designer.sees

    user.window.show_view(View.TABLE)
    user.window.table.start(designer.mission, ruleset, 0)
    user.return_to_window()
    player = Player(user)
    game = player.table.game
    while game.pending.kind != "act":
        player.give(Answer("activate", "len-ka") if game.pending.kind == "activate" else Answer("skip"))
    player.give(Answer("move", "C2"))
    assert "A bell rings." not in user.find("Log").toPlainText()
    player.give(Answer("open", "door"))
    assert "A bell rings." in user.sees
    assert player.table.game.state.world.progress["crew"].score == 7


def test_what_the_mission_cannot_have_yet_says_what_it_needs(designer):
    designer.open(doors=[], neutrals=[], triggers=[on_start()]).press("Trigger 1")
    assert designer.offered("Add objective")["Escort a neutral model (needs a neutral model)"] is False
    assert designer.offered("Add effect")["Open a door (needs a door)"] is False


def test_every_field_of_an_objective(designer, user):
    teams = [{"id": name.lower(), "name": name, "members": [{"card": "len-ka"}]} for name in ("Red", "Blue")]
    designer.open(mode="skirmish", teams=teams)
    designer.pick("Add objective", "Hold a room")
    designer.select("Room", "West")
    user.fill("Turns", 2)
    designer.select("Team", "Blue")
    designer.select("After", designer.choices("After")[2])
    designer.select("And after", designer.choices("And after")[1])
    user.fill("By turn", 5)
    user.fill("Points", 12)
    designer.press("Optional")
    designer.press("Hidden")
    designer.pick("Add effect", "Heal N wounds on models")
    assert designer.mission.objectives[2].to_json() == {
        "id": "hold-1",
        "kind": "hold",
        "target": "west",
        "turns": 2,
        "team": "blue",
        "after": ["secret", "steal"],
        "by_turn": 5,
        "points": 12,
        "optional": True,
        "hidden": True,
        "reward": [{"verb": "heal"}],
    }
    assert designer.steps == 11
    assert "Reward: heal 1 wound on that model." in designer.sees
    designer.select("After", "Nothing")
    assert designer.mission.objectives[2].after == ("steal",)


def test_an_objective_shows_only_the_fields_of_its_kind_and_sheds_the_rest(designer, user):
    designer.press("Objective 1")
    assert designer.fields == ["Kind", "Marker", "Bring to", "After"]
    designer.select("Bring to", "West")
    designer.select("Kind", "Eliminate enemies")
    assert sorted(designer.fields) == ["After", "Kind", "Target"]
    user.fill("How many", 2)
    assert designer.mission.objectives[0].to_json() == {"id": "steal", "kind": "eliminate", "count": 2}


def test_an_objective_cannot_wait_for_one_that_waits_for_it(designer):
    designer.press("Objective 2")
    designer.select("After", designer.choices("After")[1])
    designer.press("Objective 1")
    assert "After" not in designer.fields


def test_deleting_an_objective_frees_those_after_it_and_flags_triggers(designer):
    goals = [
        {"id": "hack-1", "kind": "hack", "target": "terminal"},
        {"id": "b", "kind": "extract", "after": ["hack-1"]},
    ]
    designer.open(objectives=goals, triggers=[{"when": "objective-met", "objective": "hack-1", "do": [STORY]}])
    designer.pick("More for objective 1", "Delete")
    assert [goal.to_json() for goal in designer.mission.objectives] == [{"id": "b", "kind": "extract"}]
    designer.pick("Add objective", "Hack a terminal once")
    assert "meets a missing objective" in designer.sees


def test_rules_are_duplicated_and_reordered(designer):
    designer.open(triggers=[on_start(STORY, id="one", name="One"), on_start(STORY, name="Two")])
    assert "Move up" not in designer.offered("More for trigger 1")
    designer.pick("More for trigger 1", "Duplicate")
    designer.pick("More for trigger 2", "Move down")
    assert [trigger.name for trigger in designer.mission.triggers] == ["One", "Two", "One (copy)"]
    assert designer.document.selection == (Thing("triggers", 2),)
    designer.pick("More for objective 1", "Duplicate")
    assert not designer.document.problems
    assert designer.steps == 3


def test_choices_and_tests_nest(designer, user):
    designer.open(triggers=[on_start()]).press("Trigger 1")
    designer.pick("Add effect", "Choose: “…”")
    designer.type("A wire.")
    designer.press("Add option to effect 1")
    designer.type("Cut it")
    designer.pick("More for effect 1, option 1", "Delete")
    designer.pick("Add effect to effect 1, option 2", "Make a Physical, Speed or Mental test for models")
    designer.select("What", "Mental")
    user.fill("Amount", -2)
    designer.pick("Add effect to effect 1, option 2, effect 1, if passed", "The team wins")
    designer.pick("Add effect to effect 1, option 2, effect 1, if failed", "Stun models")
    assert designer.box("Who").currentText() == "That model"
    test = {"verb": "test", "what": "mental", "amount": -2, "then": [{"verb": "win"}], "else": [{"verb": "stun"}]}
    options = [{"text": "Option 2"}, {"text": "Cut it", "do": [test]}]
    assert designer.triggers == [on_start({"verb": "choice", "text": "A wire.", "options": options})]
    assert designer.panel.widget().width() <= designer.panel.viewport().width()


def test_effects_are_reordered_and_reworded(designer):
    designer.open(triggers=[on_start({"verb": "wound", "count": 2, "who": "opfor"}, STORY)]).press("Trigger 1")
    designer.pick("More for effect 1", "Stun models")
    designer.pick("More for effect 2", "Move up")
    assert designer.triggers == [on_start(STORY, {"verb": "stun", "who": "opfor"})]


def test_a_condition_has_a_range_and_can_be_turned_round(designer, user):
    designer.open(triggers=[{"when": "turn-end", "do": [STORY]}]).press("Trigger 1")
    designer.pick("Add condition", "A room has N alarms")
    user.fill("At least", 2)
    designer.select("Range", "Between")
    user.fill("At most", 4)
    designer.press("Must not be so")
    designer.press("Every time, not just the first")
    assert "if the board has fewer than 2 or more than 4 alarms (every time)" in designer.sees
    designer.select("Range", "At most")
    assert designer.triggers[0]["if"] == [{"test": "alarms", "at_most": 2, "not": True}]


def test_only_models_that_an_effect_can_work_on_are_offered(designer):
    designer.open(triggers=[on_start({"verb": "adrenaline"}, {"verb": "stun"})]).press("Trigger 1")
    designer.press("Effect 1")
    assert designer.choices("Who") == ["The characters"]
    designer.press("Effect 2")
    assert designer.choices("Who") == ["The characters", "The OPFOR", "The neutral models"]


def test_slots_that_shut_each_other_out_show_one_at_a_time(designer):
    designer.open(triggers=[on_start({"verb": "spawn"})]).press("Trigger 1")
    designer.press("Effect 1")
    designer.select("Group", "Black Site Agent group at E2")
    assert "Model" not in designer.fields
    assert not designer.document.problems
    designer.select("Group", "The first group")
    assert "Model" in designer.fields


def test_another_moment_keeps_the_slots_that_it_can_use(designer):
    designer.open(triggers=[{"when": "alarm-raised", "area": "east", "at_least": 3, "do": [STORY]}]).press("Trigger 1")
    designer.select("Moment", "When a character enters a room")
    assert designer.triggers == [{"when": "area-entered", "area": "east", "do": [STORY]}]


def test_one_visit_to_a_field_is_one_step_and_keeps_the_keyboard(designer, user):
    designer.open(triggers=[on_start(STORY)]).press("Trigger 1")
    before = mission_bytes(designer.mission)
    user.fill("Name", "<b>Tom & Co</b>")
    assert QApplication.focusWidget().accessibleName() == "Name"
    assert "<b>Tom & Co</b>" in designer.sees
    designer.press("Effect 1")
    user.fill("Text", "Goodbye")
    assert designer.steps == 2
    user.keys("Ctrl+Z")
    user.keys("Ctrl+Z")
    assert mission_bytes(designer.mission) == before


def test_tab_goes_down_the_page(designer, user):
    designer.open(triggers=[{"when": "door-opened", "do": [STORY]}, on_start(STORY)]).press("Trigger 1")
    designer.select("Moment", "At the end of a turn")
    designer.press("Effect 1")
    user.find("More for trigger 1").setFocus()
    visited = []
    for _ in range(11):
        user.keys("Tab")
        visited.append(QApplication.focusWidget().accessibleName())
    assert visited == [
        *("Name", "Moment", "Turn", "Every time, not just the first", "Add condition", "Add effect"),
        *("Effect 1", "More for effect 1", "Text", "On paper", "Trigger 2"),
    ]


def name_it(user, name, refusal=None):
    def answer(dialog):
        field = user.find("Name", QLineEdit, dialog)
        assert dialog.focusWidget() is field
        QTest.keyClicks(field, name)
        if refusal:
            assert refusal in words_in(dialog)
            assert not user.find("OK", QPushButton, dialog).isEnabled()
        user.press("Cancel" if refusal else "OK", dialog)

    user.will(answer)


def test_a_flag_is_named_and_renamed_everywhere_in_one_step(designer, user):
    goal = {"id": "out", "kind": "extract", "reward": [{"verb": "clear-flag", "flag": "seen"}]}
    watcher = {"when": "flag-set", "flag": "seen", "if": [{"test": "counter", "counter": "seen"}], "do": [STORY]}
    designer.open(objectives=[goal], triggers=[MEMORY, watcher]).press("Trigger 2")
    name_it(user, " spotted ")
    designer.press("Rename the flag everywhere")
    assert [effect.flag for effect in designer.mission.effects() if effect.flag] == ["spotted", "spotted"]
    assert designer.triggers[1] == watcher | {"flag": "spotted"}
    assert designer.steps == 1
    name_it(user, "spotted", "There is already a flag called “spotted”.")
    designer.press("New flag")
    name_it(user, "gone")
    designer.press("New flag")
    assert designer.choices("Flag") == ["spotted", "gone"]
    assert "Nothing changes the flag “gone”" in designer.sees
    designer.pick("Add effect", "Set a flag")
    assert designer.mission.triggers[1].do[-1].flag == "gone"


def test_what_is_gone_shows_as_missing_until_it_is_changed(designer, user):
    designer.open(triggers=[{"when": "door-opened", "door": "hatch", "do": [STORY]}]).press("Trigger 1")
    user.fill("Name", "Bell")
    box = designer.box("Door")
    assert (box.currentText(), designer.mission.triggers[0].door) == ("Missing door “hatch”", "hatch")
    assert box.palette().text().color().name() == current_colours().danger
    assert "opens a missing door" in designer.sees
    assert "There is no door “hatch”." in designer.sees
    designer.select("Door", "C2–D2")
    assert box.palette().text().color().name() == current_colours().text
    assert "hatch" not in designer.sees


def test_what_a_newer_version_wrote_survives_edits(designer, user):
    strange = {"verb": "teleport", "area": "east", "speed": 9}
    trigger = {"when": "eclipse", "mood": "grim", "if": [{"test": "raining"}], "do": [strange, STORY | {"voice": 2}]}
    designer.open(objectives=[{"id": "odd", "kind": "dance", "target": "x", "style": 1}], triggers=[trigger])
    designer.press("Objective 1")
    user.fill("Points", 2)
    assert designer.mission.objectives[0].to_json() == {
        "id": "odd",
        "kind": "dance",
        "target": "x",
        "style": 1,
        "points": 2,
    }
    designer.press("Trigger 1")
    designer.press("Effect 2")
    user.fill("Text", "Hi")
    designer.pick("More for effect 1", "Move down")
    assert designer.triggers == [trigger | {"do": [STORY | {"voice": 2, "text": "Hi"}, strange]}]
    assert "east (not used)" in designer.sees
    designer.press("Clear room")
    assert designer.triggers[0]["do"][1] == {"verb": "teleport", "speed": 9}


def test_a_rule_selected_elsewhere_opens_and_comes_into_view(designer, qtbot):
    designer.open(triggers=[on_start(STORY, name=f"Rule {number}") for number in range(12)]).tab("Mission")
    designer.document.select(Thing("triggers", 11))
    name = designer.user.find("Name", within=designer.panel)
    assert name.text() == "Rule 11"
    qtbot.waitUntil(lambda: not name.visibleRegion().isEmpty())
    designer.press("Trigger 12")
    assert (designer.document.selection, designer.fields) == ((), [])


def test_the_tab_does_nothing_while_it_is_hidden_and_says_what_to_do_when_empty(designer):
    designer.tab("Mission")
    designer.document.load(workshop(objectives=[]), designer.document.ruleset)
    assert len(designer.panel.findChildren(Card)) == 2
    designer.tab("Rules")
    assert "What must the team do to win?" in designer.sees
    assert "Objective 1" not in designer.sees


def test_an_objective_can_be_to_eliminate_a_neutral_model_and_be_in_the_designers_words(designer):
    designer.open().pick("Add objective", "Eliminate enemies")
    designer.select("Target", "Dr Sato")
    assert "Eliminate Dr Sato." in designer.sees
    designer.user.fill("Wording", "No witnesses.")
    goal = designer.mission.objectives[-1]
    assert (goal.target, goal.text, designer.document.problems) == ("doctor", "No witnesses.", [])


def test_a_standing_rule_can_be_given_a_room_and_a_flag(designer):
    designer.open(triggers=[MEMORY, {"when": "always"}]).press("Trigger 2")
    designer.pick("Add effect", "Models may open locked doors (etc.)")
    designer.select("Room", "East")
    designer.pick("Add condition", "A flag is set")
    assert "While the flag “seen” is set: may open locked doors while in East." in designer.sees


def test_only_a_score_can_count_below_zero_and_only_enemies_can_be_spawned(designer):
    designer.open(triggers=[on_start()]).press("Trigger 1")
    designer.pick("Add effect", "Score N points")
    designer.user.fill("How many", -2)
    designer.pick("Add effect", "Bring on N × a model at a marker")
    assert designer.mission.triggers[0].do[0].count == -2
    assert {"Civilian", "Black Site Agent"} & set(designer.choices("Model")) == {"Black Site Agent"}


@pytest.mark.parametrize("verb", ["spawn", "security-protocol"])
def test_more_enemies_are_offered_under_models(ruleset, verb):
    assert group_of(ruleset.vocabulary.verbs[verb]).title == "Models"
