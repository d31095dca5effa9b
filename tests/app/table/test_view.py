import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from core.mission.model import Member
from core.play.bots import play_on
from core.play.decisions import Answer
from core.play.game import Game
from core.play.sitting import Sitting
from tests.core.play.checker import record


@pytest.mark.slow
@pytest.mark.parametrize(("bot", "seed"), [("scripted", 1), ("random", 3)])
def test_a_whole_game_by_mouse_is_the_game_that_the_bot_would_play(sit, bot, seed):
    player = sit(seed)
    player.user.choose("Game > Choose the opposition’s order")
    player.play_to_the_end(bot)
    alone = Game.new(player.table.game.scenario, seed)
    play_on(alone, {"crew": bot})
    assert record(player.table.game) == record(alone)
    assert {"win": "Victory", "loss": "Defeat"}[alone.result("crew")] in player.user.sees
    assert player.log.endswith(alone.scenario.tell(alone.events[-1]).sentence)
    assert player.kinds_met >= {"refill", "cyberwarfare", "activate", "act", "opfor-order", "watch", "defend"}
    player.user.press("Play again")
    assert player.table.game.state.turn == 1


def test_an_empty_table_says_what_to_do(user):
    user.keys("Ctrl+3")
    assert "No game is on the table" in user.sees
    assert not user.menu_item("Edit > Undo").isEnabled()


def test_a_click_on_a_square_that_is_not_offered_does_nothing(sit):
    player = sit().at_morgans_move()
    before = record(player.table.game)
    player.user.click("AC10", "A1", "Q11")
    assert record(player.table.game) == before


def test_a_character_is_activated_from_the_board_or_its_dashboard(sit):
    player = sit()
    player.give(Answer("skip"))
    player.user.click("B12")
    assert "Bombshell: 2 AP" in player.user.sees
    player.user.keys("Return")
    player.user.press("Morgan’s dashboard")
    assert "Morgan: 2 AP" in player.user.sees


def test_a_game_is_saved_and_resumed(sit, tmp_path):
    player = sit().at_morgans_move()
    saved = record(player.table.game), player.log
    player.user.will_pick(tmp_path / "tonight")
    player.user.keys("Ctrl+S")
    player.give(Answer("end"))
    player.user.will_pick(tmp_path / "tonight.game.json")
    player.user.keys("Ctrl+O")
    assert (record(player.table.game), player.log) == saved
    assert "Morgan: 2 AP" in player.user.sees


def test_names_stay_text(sit, cold_storage):
    name = "<b>Żaneta & Ёж"
    player = sit(mission=cold_storage.with_members((Member(card="morgan", name=name), Member(card="karo"))))
    assert name in player.user.find(name, QAbstractButton).text().replace("&&", "&")
    player.user.press(name)
    assert f"{name}: 2 AP" in player.user.sees
    assert f"{name} activates." in player.log


def test_a_second_click_or_key_meant_for_the_animation_gives_no_answer(sit):
    player = sit().at_morgans_move()
    player.user.click("E12")
    player.user.keys("Return")
    given = list(player.table.game.replies)
    player.user.keys("Esc")
    player.user.keys("Esc")
    assert player.table.game.replies == given
    assert "Morgan: 1 AP" in player.user.sees


def test_a_story_is_shown_in_full_and_its_choice_is_made_with_a_button(sit, cold_storage):
    options = [{"text": "Pay <b>him", "do": [{"verb": "score", "count": 2}]}, {"text": "Walk on"}]
    choice = {
        "name": "The porter",
        "when": "game-start",
        "do": [{"verb": "choice", "text": "He wants & waits.", "options": options}],
    }
    player = sit(mission=cold_storage.but(triggers=[choice]))
    assert "He wants & waits." in player.user.sees
    player.user.press("Pay <b>him")
    assert "Score: Borg Squad 2" in player.user.sees


def test_runaway_triggers_leave_the_game_at_the_last_question(sit, cold_storage):
    bump = [{"verb": "count", "counter": "n", "amount": 1}]
    loop = {"name": "Echo", "when": "counter-changed", "counter": "n", "repeat": True, "do": bump}
    player = sit(mission=cold_storage.but(triggers=[{"when": "door-opened", "do": bump}, loop])).at_morgans_move()
    before = record(player.table.game)
    player.user.will_press("OK")
    player.user.click("G12")
    assert "“Echo”" in player.user.read[-1]
    assert (record(player.table.game), "Morgan: 2 AP" in player.user.sees) == (before, True)


def test_a_pause_stops_short_of_a_card_that_sets_triggers_running_away(user, ruleset, cold_storage):
    bump = [{"verb": "count", "counter": "n", "amount": 1}]
    loop = {"name": "Echo", "when": "counter-changed", "counter": "n", "repeat": True, "do": bump}
    mission = cold_storage.but(triggers=[{"when": "turn-start", "do": bump}, loop], options={"unexpected-events": True})
    sitting = Sitting.new(ruleset.prepare(mission), 1, typed=True)
    sitting.typed = False
    user.press("Table")
    user.window.table.host.seat(sitting, paused=True)
    user.will_press("OK")
    user.press("Play on")
    user.until_answered()
    assert "“Echo”" in user.read[-1]


@pytest.mark.slow
def test_in_a_skirmish_a_bot_plays_the_rival_and_keeps_its_secrets(sit, skirmish):
    player = sit(mission=skirmish.but(turn_limit=3))
    player.play_to_the_end("scripted")
    game, (ours, theirs) = player.table.game, player.table.game.scenario.sides
    secret = {game.scenario.tell(event).sentence for event in game.events if event.seen_by == theirs}
    shared = {game.scenario.tell(event).sentence for event in game.events if event.visible_to(ours)}
    assert secret - shared
    assert (secret - shared).isdisjoint(player.log.splitlines())
    player.user.keys("Ctrl+Z")
    assert player.table.game.pending.side == ours


def in_full_view(player, words):
    """Whether a label that starts so is neither scrolled away nor too small for its text."""
    for _ in range(5):
        QApplication.processEvents()
    labels = [each for each in player.table.findChildren(QLabel) if each.isVisible()]
    (label,) = (each for each in labels if each.text().startswith(words))
    whole = label.visibleRegion().boundingRect() == label.rect()
    return whole and label.height() >= label.heightForWidth(label.width())


def dilemma(text, *options):
    choice = {"verb": "choice", "text": text, "options": [{"text": option} for option in options]}
    return [{"when": "game-start", "do": [choice]}]


def test_the_briefing_shows_until_the_first_answer_and_stays_in_the_log(sit, cold_storage):
    player = sit()
    assert in_full_view(player, cold_storage.briefing)
    player.give(Answer("skip"))
    assert cold_storage.briefing not in player.user.sees
    assert cold_storage.briefing in player.log


def test_an_undo_does_not_bring_back_a_briefing_that_has_been_read(sit, cold_storage, user):
    sit().give(Answer("skip"))
    user.keys("Ctrl+Z")
    assert cold_storage.briefing not in user.sees
    assert in_full_view(sit(), cold_storage.briefing)


def test_what_is_asked_before_the_first_turn_is_part_of_setting_up(sit, cold_storage):
    player = sit(mission=cold_storage.but(triggers=dilemma("Which way?", "Left", "Right")))
    assert player.user.find("Setting up")
    assert in_full_view(player, cold_storage.briefing)
    assert in_full_view(player, "Which way?")
    player.user.press("Left")
    assert player.user.find("Turn 1 of 14, Cyberwarfare")


@pytest.mark.parametrize(
    "options", [("Run", "Tell her everything, " * 14, "Wait"), [f"{n}: " + "talk it over " * 4 for n in range(5)]]
)
def test_wordy_options_are_all_in_view_even_under_a_long_story(sit, cold_storage, options):
    player = sit(mission=cold_storage.but(triggers=dilemma("Long story. " * 900, *options)))
    assert all(in_full_view(player, option) for option in options)
    assert player.user.window.size().toTuple() == (1366, 768)
    player.user.press(options[-1])
    assert f"choose: {options[-1]}" in player.log


def test_many_objectives_leave_the_score_and_the_agenda_in_view(sit, skirmish):
    extras = [{"id": f"extra-{n}", "kind": "survive", "turns": 9, "optional": True} for n in range(12)]
    player = sit(mission=skirmish.but(objectives=[*skirmish.objectives, *extras], options={"secret-agendas": True}))
    assert in_full_view(player, "Score:")
    assert in_full_view(player, "Secret Agenda:")


@pytest.mark.slow
@pytest.mark.parametrize(("verb", "ending"), [("win", "Dawn finds you clear."), ("lose", "Nobody <b>leaves.")])
def test_the_game_ends_with_the_missions_own_words(sit, cold_storage, verb, ending):
    endings = {"win": "Dawn finds you clear.", "loss": "Nobody <b>leaves."}
    player = sit(mission=cold_storage.but(endings=endings, triggers=[{"when": "turn-end", "do": [{"verb": verb}]}]))
    assert ending not in player.user.sees
    player.play_to_the_end("scripted")
    assert in_full_view(player, ending)
    assert [player.user.sees.count(text) for text in endings.values()] == [text == ending for text in endings.values()]


def test_an_event_card_is_read_out_with_its_text(sit, cold_storage):
    player = sit(mission=cold_storage.but(options={"unexpected-events": True}))
    game = player.table.game
    player.play_while(lambda: not any(event.kind == "event" for event in game.events))
    line = game.scenario.tell(next(event for event in game.events if event.kind == "event"))
    assert f"{line.sentence} {line.details[0]}" in player.user.sees
