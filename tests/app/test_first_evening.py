"""All four uses, one after another, by clicks and keys alone."""

import pypdfium2

from core.mission.file import read_mission
from tests.app.printing.test_dialogs import ready
from tests.app.table.player import Player


def draw_a_mission(user):
    user.new_mission()
    user.fill("Title", "Night Deposit")
    user.press("Room")
    user.drag("B2", "F6")
    user.drag("G2", "K6")
    user.drag("L2", "P6")
    user.keys("T")
    user.click("H2")
    user.keys("D")
    user.click("F4|G4", "K4|L4")
    for tool, squares in (
        ("Start", ["C3", "C4"]),
        ("Objective", ["O3"]),
        ("Exit", ["P6"]),
        ("Entry", ["P2"]),
        ("Black Site Agent", ["I5", "N4"]),
    ):
        user.press(tool)
        user.click(*squares)


def hire_a_team(user, path):
    user.press("Campaign")
    user.will_press("Create")
    user.will_pick(path)
    user.press("New campaign")
    user.press("Hire Len.Ka")
    user.press("Hire Karo")


def test_draw_a_mission_hire_a_team_play_it_and_print_it(user, tmp_path, monkeypatch):
    monkeypatch.setattr("core.play.sitting.any_seed", lambda: 1)
    draw_a_mission(user)
    user.will_pick(tmp_path / "deposit")
    user.keys("Ctrl+S")
    assert len(read_mission(tmp_path / "deposit.mission.json").board.tiles) == 3

    hire_a_team(user, tmp_path / "ours")
    user.open_tab("Missions")
    user.will_choose("Night Deposit, from the Editor")
    user.choose("Mission > Add a side job")
    user.press("Play at the Table")
    player = Player(user)
    assert [piece.name for piece in player.table.board.shown_scene.pieces if piece.team == 0] == ["Len.Ka", "Karo"]
    player.play_to_the_end("scripted")
    assert {"win": "Victory", "loss": "Defeat"}[
        player.table.game.result(player.table.game.scenario.sides[0])
    ] in user.sees
    assert player.kinds_met >= {"cyberwarfare", "act", "defend"}
    assert "Recorded in “The Crew”" in user.sees

    user.press("Edit the mission")
    monkeypatch.setattr("app.printing.dialogs.printing.choose_file_to_save", lambda *_: tmp_path / "sheet.pdf")

    def save(dialog):
        ready(dialog)
        user.press("Save as PDF", dialog)
        ready(dialog)
        user.press("Close", dialog)

    user.will(save)
    user.keys("Ctrl+P")
    text = pypdfium2.PdfDocument(tmp_path / "sheet.pdf")[0].get_textpage().get_text_range().lower()
    for words in ("night deposit", "secure the objective at o3", "black site agent"):
        assert words in text
