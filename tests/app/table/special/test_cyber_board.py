"""The cyberwarfare board, through the window."""

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from app.shell.views import View
from app.table.asking.prompt_bar import PromptBar
from app.table.moment import Phase
from app.table.special.human_interface.closeup import Closeup
from app.table.special.human_interface.invitation import Invitation
from app.table.special.human_interface.recap import Recap
from app.table.special.human_interface.surface import Surface
from core.play.bots import bot_answer
from core.play.decisions import Answer
from core.play.sitting import Sitting, Span
from core.play.timeline import Branch, Timeline
from core.rules.human_interface.secrets import FACE_DOWN
from core.rules.human_interface.telling.cyber_board import Target
from tests.app.table.player import Player
from tests.core.rules.human_interface.hacking import WIN, commit, duel, fight, infected, lay, ready, start
from tests.ui import LEFT, settle

HAND = ["virus", "worm", "ice", "booster", "sniffer"] * 2


class Hacker(Player):
    @property
    def surface(self):
        return self.table.findChild(Surface)

    @property
    def ledger(self):
        return self.user.find("Odds and sums").accessibleDescription()

    @property
    def closeup(self):
        return self.user.find("Enlarged card").accessibleDescription()

    @property
    def faces(self):
        """Every program that is showing."""
        seats = self.surface.seating.seats if self.surface.isVisible() else ()
        return {name for seat in seats if not isinstance(seat.holds, Target) and (name := _name(seat))} - {FACE_DOWN}

    def point_at(self, name):
        point = self.surface.top_of(next(seat for seat in self.surface.seating.seats if _name(seat) == name))
        move = QMouseEvent(QEvent.MouseMove, QPointF(point), QPointF(point), Qt.NoButton, Qt.NoButton, Qt.NoModifier)
        QApplication.sendEvent(self.surface, move)
        return point

    def click(self, name):
        QTest.mouseClick(self.surface, LEFT, pos=self.point_at(name))
        self.user.until_answered()
        self.wait()

    def type_cards(self, *cards):
        for card in cards:
            assert self.surface.isVisible()
            self.table.host.reply(card)
            self.wait()


def _name(seat):
    return seat.holds.title if isinstance(seat.holds, Target) else seat.holds.held and seat.holds.held.program


@pytest.fixture
def open_at(user):
    """Puts a short game on the table as it stands, with a person on every side."""

    def open_at(game, typed=False):
        user.window.show_view(View.TABLE)
        user.window.table.host.seat(Sitting(Timeline(Branch(game.game)), {}, typed))
        user.return_to_window()
        hacker = Hacker(user)
        hacker.wait()
        settle()
        return hacker

    return open_at


def test_the_board_comes_up_for_cyberwarfare_and_c_flips_it_at_any_time(open_at):
    hacker = open_at(start("H . . 1", own=HAND))
    hacker.user.keys("C")
    assert "Attack a terminal" in hacker.ledger
    hacker.user.keys("C")
    assert not hacker.surface.isVisible()
    hacker.give(Answer("draw"))
    assert hacker.surface.isVisible()
    hacker.give(Answer("end"))
    assert not hacker.surface.isVisible()
    hacker.user.press("Cyber board")
    assert hacker.faces == set(HAND)
    hacker.user.press("Back to the map")
    assert hacker.table.board.hasFocus()


def test_an_attack_by_clicking_cards_shows_the_odds_and_then_the_sums(open_at):
    hacker = open_at(ready("H 1 . 2", own=HAND), typed=True)
    hacker.point_at("Terminal 2")
    assert hacker.ledger.startswith("Terminal 2: ")
    hacker.click("Terminal 1")
    hacker.point_at("worm")
    assert hacker.ledger.startswith(f"Terminal 1: {hacker.table.host.question.preview(Answer('play', 'worm')).summary}")
    assert "Win: The terminal is yours." in hacker.ledger
    hacker.click("virus")
    hacker.click("booster")
    odds = hacker.table.host.question.preview(Answer("boost", "2")).summary
    hacker.user.press("Add 2 SR", hacker.surface)
    hacker.wait()
    assert (odds in hacker.ledger, hacker.surface.board.step) == (True, "Battle")
    hacker.type_cards("plain-3")
    assert "Terminal 1: 74% to win." in hacker.ledger  # 29 of the 39 cards that are left are 6 or less.
    hacker.type_cards("plain-6")
    assert hacker.ledger.startswith("virus beats ice, 12 to 11. H takes control of Terminal 1.")
    hacker.user.keys("Ctrl+Z")
    assert "beats" not in hacker.ledger


@pytest.fixture
def victor(open_at):
    """Has taken the only terminal, and is back at the map."""
    hacker = open_at(commit(ready("H 1 .", own=HAND).do("hack", "1"), "virus"), typed=True)
    hacker.give(Answer("boost", "0"))
    hacker.type_cards("plain-8", "plain-3")
    assert hacker.user.find("The last battle").accessibleDescription().startswith("virus beats ice, 13 to 8.")
    return hacker


def test_the_last_battle_stays_over_the_map_until_it_is_put_away(victor):
    victor.user.press("The last battle")
    victor.user.keys("C")
    assert victor.ledger.startswith("virus beats ice")
    victor.user.keys("C")
    assert not victor.table.findChild(Recap).isVisible()


def test_the_last_battle_goes_by_itself(victor, qtbot):
    recap = victor.table.findChild(Recap)
    reading = recap.findChild(QTimer)
    assert reading.isActive()
    reading.setInterval(0)
    qtbot.waitUntil(recap.isHidden)


def test_the_last_battle_makes_way_for_the_designer(victor):
    victor.user.keys("Ctrl+D")
    assert not victor.table.findChild(Recap).isVisible()


def test_the_last_battle_is_gone_once_a_bot_has_moved_and_at_the_end(sit):
    player = sit(1)
    host, recap, seen = player.table.host, player.table.findChild(Recap), []
    host.told.connect(lambda lines: seen.append((lines[-1], recap.isVisible())))
    host.animated = True
    host.performing.disconnect()
    host.halted.disconnect()
    host.lend_seat(Span.GAME)
    for _ in range(5000):
        if host.phase is Phase.PLAYING and not host.next_line():
            QApplication.processEvents()
    assert any(shown for _, shown in seen)
    assert not any(shown for line, shown in seen if line.walk or line.shot)
    assert (host.phase, recap.isVisible()) == (Phase.OVER, False)


@pytest.mark.parametrize("strength", [1, 2])
def test_a_beaten_defender_stays_face_up_while_adrenaline_is_drawn(open_at, strength):
    game = ready(own=HAND, strength=strength, decks={"adrenaline": ["rush-1", "rush-2"]})
    hacker = open_at(commit(game.do("hack", "1"), "virus"), typed=True)
    hacker.give(Answer("boost", "0"))
    hacker.type_cards("plain-8", "plain-3")
    assert hacker.table.host.moment.chance.stream == "adrenaline"
    shown = [(place.held.program, place.badge) for place in hacker.surface.board.targets[0].places]
    assert shown == [("ice", "Beaten"), (FACE_DOWN, "")][:strength]


def test_a_new_game_opens_on_the_map_and_enter_goes_on_without_answering(sit):
    player = Hacker(sit().user)
    given = list(player.table.game.replies)
    assert (player.surface.isVisible(), player.user.find("Story").isVisible()) == (False, True)
    assert player.user.find("On to the cyber board").isVisible()
    player.user.keys("Return")
    assert (player.surface.isVisible(), player.table.findChild(Invitation).isVisible()) == (True, False)
    assert "BRIEFING" not in player.user.sees
    player.user.keys("Return")
    assert (player.surface.isVisible(), player.table.game.replies) == (True, given)


def test_a_skirmish_opens_on_the_map_once_the_screen_is_taken(sit, skirmish):
    player = Hacker(sit(mission=skirmish, bots={}).user)
    player.user.keys("Return")
    player.user.keys("S")
    assert not player.surface.isVisible()
    player.user.keys("Return")
    assert (player.surface.isVisible(), player.table.game.pending.kind) == (True, "bid")


def test_enter_does_not_throw_a_battle_away(open_at):
    hacker = open_at(ready(own=HAND).do("hack", "1").do("play", "virus"))
    for kind in ("booster", "boost"):
        hacker.user.keys("Return")
        assert hacker.table.game.pending.kind == kind
        assert "SR do not carry over" in hacker.user.sees
        hacker.give(hacker.table.game.pending.answers()[0])


def test_attacks_are_left_to_the_board_so_that_the_bar_has_room_to_end(open_at):
    hacker = open_at(duel("1 2 H Z 3 4", own=HAND))
    hacker.user.keys("S")
    hacker.user.keys("H")
    settle()
    buttons = [each for each in hacker.table.findChild(PromptBar).findChildren(QPushButton) if each.isVisible()]
    assert len(buttons) == 2
    end = hacker.user.find("End Cyberwarfare")
    assert end.visibleRegion().boundingRect() == end.rect()
    hacker.give(Answer("intrude", "rivals"))


def test_the_guide_holds_its_step_while_an_answer_is_acted_out(open_at, qtbot):
    hacker = open_at(ready(own=HAND))
    steps = {}
    hacker.table.host.shown.connect(lambda moment: steps.update({moment.phase: hacker.surface.board.step}))
    hacker.user.press("Attack Terminal 1", hacker.surface)
    qtbot.waitUntil(lambda: Phase.ASKING in steps)
    assert steps == {Phase.PLAYING: "Choose an action", Phase.ASKING: "Program"}


def test_a_card_that_cannot_be_played_says_why(open_at):
    hacker = open_at(ready(own=HAND).do("hack", "1"))
    hacker.click("ice")
    assert hacker.closeup == hacker.user.status == "Only an Offensive (red) program can attack."
    assert hacker.table.game.pending.kind == "program"


def test_a_click_on_a_program_asks_before_installing_it(open_at):
    hacker = open_at(ready(own=HAND))
    hacker.point_at("virus")
    assert "It does nothing until you run it, for 1 SR" in hacker.closeup
    hacker.user.will_choose("Install for 2 SR")
    hacker.click("virus")
    assert hacker.table.game.replies[-1] == Answer("install", "virus")


def test_a_double_click_discards_only_one_card(open_at):
    hacker = open_at(start("H 1", own=HAND))
    hacker.user.keys("Return")
    key = next(key for key in hacker.surface.findChildren(QPushButton) if key.accessibleName() == "Discard")
    QTest.mouseClick(key, LEFT)
    hacker.wait()
    QTest.mouseDClick(key, LEFT)
    hacker.wait()
    assert len(hacker.table.game.view("crew").network.hand) == 4


def test_the_board_can_be_played_by_keyboard(open_at):
    hacker = open_at(ready(own=HAND))
    hacker.user.keys("Right")
    hacker.user.keys("Space")
    hacker.wait()
    assert hacker.table.game.pending.kind == "program"
    hacker.user.keys("Left")
    assert hacker.closeup == "Only an Offensive (red) program can attack."
    hacker.user.keys("Tab")
    hacker.user.keys("Return")
    hacker.wait()
    assert hacker.table.game.replies[-1] == Answer("play", "virus")
    hacker.user.keys("Tab")
    hacker.user.keys("Return")
    hacker.wait()
    assert hacker.table.game.replies[-1] == Answer("play", "booster")


def test_a_hint_is_marked_until_the_next_question(open_at):
    def marked():
        return [key.offer.answer for key in hacker.surface.findChildren(QPushButton) if key.isVisible() and key.hinted]

    hacker = open_at(ready(own=HAND).do("hack", "1"))
    hacker.user.keys("H")
    assert marked() == [bot_answer(hacker.table.game, "scripted")]
    hacker.give(*marked())
    assert marked() == []


def test_the_designer_is_given_the_map(open_at):
    hacker = open_at(ready(own=HAND))
    hacker.user.keys("Ctrl+D")
    assert not hacker.surface.isVisible()
    hacker.user.keys("Ctrl+D")
    assert hacker.surface.isVisible()


def test_rivals_never_see_each_others_cards(open_at):
    hacker = open_at(lay(duel(own=["virus"] * 7 + ["worm"]), "worm"))
    assert (hacker.table.host.phase, hacker.faces) == (Phase.HANDING_OVER, set())
    hacker.user.keys("S")
    assert hacker.faces == {"virus", "worm"}
    hacker.point_at("virus")
    hacker.give(Answer("intrude", "rivals"))
    hacker.give(Answer("run", "worm", "1"))
    hacker.give(Answer("none"))
    assert (hacker.table.host.phase, hacker.faces) == (Phase.HANDING_OVER, set())
    assert ("%" in hacker.ledger, hacker.table.findChild(Closeup).isVisible()) == (False, False)
    hacker.user.keys("S")
    assert hacker.faces == {"ice"}


def a_full_network():
    return lay(ready(own=["virus"] * 9), *["virus"] * 4).do("hack", "1").do("play", "virus")


def a_garrison():
    return fight(duel("H 1 Z").do("hack", "1"), WIN)


def a_second_battle():
    game = commit(commit(duel().do("intrude", "rivals"), "virus"), "ice")
    return commit(game.do("boost", "0").do("boost", "0", draws=WIN), "ice")


def a_full_terminal():
    game = duel("H 1 Z", strength=2).hold("1").do("guard", "virus").do("end")
    return game.do("guard", "virus").do("guard", "virus")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "staged"),
    [
        ("bid", lambda: start("H Z")),
        ("order", lambda: start("H Z").until("order")),
        ("refill", lambda: start("H 1", own=HAND)),
        ("cyberwarfare", lambda: lay(ready(own=HAND, options={"bank-resources": True}), "virus", "ice")),
        ("program", lambda: infected(ready(own=["wall", *HAND], opfor=["worm"]), "worm").do("purge", "worm")),
        ("booster", lambda: ready(own=HAND).do("hack", "1").do("play", "virus")),
        ("boost", lambda: commit(ready(own=HAND).do("hack", "1"), "virus")),
        ("make-room", a_full_network),
        ("press-on", a_second_battle),
        ("garrison", a_garrison),
        ("guard-place", a_full_terminal),
        ("peeks", lambda: ready(own=HAND).do("sniff", "sniffer")),
        ("peek", lambda: lay(duel("H 1 Z", own=HAND), "ice", side="rivals").do("sniff", "sniffer").do("pay", "2")),
    ],
)
def test_every_answer_to_every_kind_of_decision_can_be_pressed(open_at, kind, staged):
    for answer in staged().pending.answers():
        hacker = open_at(staged())
        assert hacker.surface.isVisible() != (kind in ("bid", "refill"))
        hacker.give(answer)
        assert hacker.kinds_met == {kind}
