"""What is beside the board, and how much room it takes."""

import pytest
from PySide6.QtWidgets import QScrollArea

from app.table.box.placard import Placard
from app.table.box.recent import RecentCard
from app.table.box.sidebar import Sidebar
from app.table.moment import Phase
from core.play.bots import DEFAULT_BOT, bot_answer
from core.play.game import Game
from core.play.sitting import Sitting
from core.play.timeline import Branch, Timeline
from tests.ui import settle


def test_a_move_is_listed_as_it_is_acted_out(typist, user):
    host = typist.table.host
    listed = []

    def look(lines):
        if len(lines) == 1 and lines[0].walk:
            end = lines[0].walk[1][-1].name
            listed.append(any(chore.endswith(f" {end}") for chore in typist.chores))

    typist.play_while(lambda: not (host.question and host.question.squares))
    host.told.connect(look)
    user.keys("Shift+T")
    for _ in range(200):
        if host.phase is Phase.PLAYING:
            assert typist.chores != ["Nothing to move."]
            host.next_line()
            settle()
    assert listed
    assert all(listed)


def test_typing_a_card_does_not_dim_the_list(typist):
    def first_stripe():
        settle()
        return typist.table.findChild(Placard).grab().toImage().pixelColor(1, 5)

    before = first_stripe()
    typist.play_while(lambda: typist.chance)
    assert first_stripe() == before
    typist.keys("h", "Return")
    assert ("Morgan: place at C12" in typist.chores, first_stripe() == before) == (True, False)


@pytest.mark.slow
def test_the_list_and_the_last_cards_are_whole_throughout_a_game(typist):
    sidebar, longest, wrapped = typist.table.findChild(Sidebar), [], set()

    def look():
        settle()
        if sidebar.findChild(Placard).isVisible():
            assert sidebar.findChild(QScrollArea).verticalScrollBar().maximum() == 0
            longest.append(len(typist.chores))
            for row in (row for row in sidebar.findChildren(RecentCard) if row.entry):
                assert " ".join(row.lines).strip() == row.entry.purpose
                wrapped.add(len(row.lines))
        return typist.table.game.state.turn < 3

    typist.play_while(look)
    assert (max(longest) >= 6, 2 in wrapped) == (True, True)


def test_it_is_slim_beside_the_cyber_board_and_its_cards_can_still_be_corrected(typist, user):
    sidebar = typist.until("battle").table.findChild(Sidebar)
    assert sidebar.width() < 100
    user.choose("View > Back to the map")
    assert "ON THE REAL BOARD" in user.sees
    user.choose("View > Cyber board")
    user.press(sidebar.findChild(RecentCard).accessibleName())
    assert "This was typed as" in user.sees


def test_it_makes_way_for_the_end_screen_and_comes_back_with_an_undo(seat, user, ruleset, cold_storage):
    game = Game.new(ruleset.prepare(cold_storage), seed=1)
    for _ in range(3000):
        if game.pending:
            game.answer(bot_answer(game, DEFAULT_BOT))
    table = seat(Sitting(Timeline(Branch(game)), {}, typed=True)).table
    assert (table.host.phase, table.findChild(Sidebar).isVisible()) == (Phase.OVER, False)
    user.keys("Ctrl+Z")
    assert table.findChild(Sidebar).isVisible()
