from app.table.moment import Phase
from core.board.squares import Square
from core.play.bots import bot_answer, play_on
from core.play.decisions import Answer
from core.play.game import Game
from core.play.presentation.lines import Tone
from core.play.sitting import Sitting
from core.play.snapshots import Snapshot
from tests.core.play.checker import record
from tests.core.play.sittings import play


def test_a_hint_changes_nothing_until_enter_follows_it(sit):
    player = sit().at_morgans_move()
    before, advice = record(player.table.game), bot_answer(player.table.game, "scripted")
    given = len(player.table.game.replies)
    player.user.keys("H")
    assert f"The bot would choose: {player.table.host.question.preview(advice).label}." in player.user.sees
    assert record(player.table.game) == before
    player.user.keys("Return")
    assert player.table.game.replies[given] == advice


def test_the_bot_plays_an_activation_and_then_a_turn(sit):
    player = sit().at_morgans_move()
    player.user.keys("Shift+A")
    player.wait()
    assert player.table.game.pending.kind == "activate"
    assert [piece.id for piece in player.table.board.shown_scene.pieces if piece.spent] == ["morgan"]
    player.user.choose("Game > Let the bot play this turn")
    player.wait()
    assert (player.table.game.state.turn, player.table.host.phase) == (2, Phase.ASKING)


def test_the_rest_of_the_game_is_the_one_that_the_bot_would_play_alone(sit):
    player = sit(2)
    player.user.keys("Shift+G")
    player.wait()
    alone = Game.new(player.table.game.scenario, 2)
    play_on(alone, {"crew": "scripted"})
    assert record(player.table.game) == record(alone)
    player.user.keys("Ctrl+Z")
    assert (player.table.game.state.turn, player.table.host.phase) == (1, Phase.ASKING)


def test_the_window_hears_a_pause_while_the_bot_plays_and_the_seat_comes_back(sit):
    player = sit()
    player.user.keys("Shift+G")
    player.user.keys("Esc")
    player.user.keys("P")
    assert player.table.host.phase in (Phase.ASKING, Phase.PAUSED)
    assert not player.table.host.sitting.is_lent
    assert player.log.count("Turn ") == player.table.game.state.turn


def test_a_game_does_not_play_on_behind_the_editor(sit):
    player = sit()
    player.user.keys("Shift+G")
    player.user.keys("F4")
    assert player.table.host.phase is not Phase.PLAYING
    assert not player.table.host.sitting.is_lent


def test_watching_a_replay_does_not_move_where_a_game_resumes(sit):
    player = sit().at_morgans_move()
    player.give(Answer("move", "E12"))
    player.give(Answer("move", "G12"))
    player.user.press("Watch the replay")
    player.user.keys("P")
    sitting = player.table.host.sitting
    assert sitting.timeline.place < sitting.timeline.end
    assert Snapshot.of(sitting).place is None
    player.table.host.go_to(sitting.timeline.branch.stops[0])
    assert Snapshot.of(sitting).place == sitting.timeline.place


def test_f4_and_f5_carry_on_a_game_unless_its_mission_was_edited(sit):
    player = sit().at_morgans_move()
    game = player.table.game
    player.user.keys("F4")
    player.user.keys("F5")
    assert (player.table.game, player.table.isVisible()) == (game, True)
    player.user.keys("F4")
    player.user.keys("Ctrl+A")
    player.user.keys("Right")
    player.user.keys("F5")
    assert player.table.game.scenario.mission.board != game.scenario.mission.board


def test_a_click_on_another_character_changes_ones_mind_without_a_branch(sit):
    player = sit()
    player.give(Answer("skip"))
    player.table.host.reply(player.table.game.designer.moving("morgan", Square.named("E12")))
    player.wait()
    player.give(Answer("activate", "bombshell"))
    player.user.click("E12")
    player.wait()
    assert "Morgan: 2 AP" in player.user.sees
    assert "Bombshell activates" not in player.log
    assert player.table.host.sitting.timeline.others == []


def test_the_log_stops_taking_the_first_teams_side_when_a_person_takes_over_the_second(user, ruleset, skirmish):
    sitting = Sitting.new(ruleset.prepare(skirmish), 1, dict.fromkeys(skirmish.team_ids, "scripted"))
    play(sitting, 150)
    host, logs = user.window.table.host, []
    host.retold.connect(logs.append)
    host.seat(sitting, paused=True)
    host.take_seat(skirmish.team_ids[1])
    assert [any(line.tone in (Tone.GOOD, Tone.BAD) for line in log) for log in logs] == [True, False]
