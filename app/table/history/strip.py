"""Undo, redo, the replay, the timeline and its branches."""

from functools import partial
from itertools import dropwhile, zip_longest
from textwrap import shorten

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QFrame, QHBoxLayout, QMenu, QWidget

from app.shell.workspace import Menus
from app.table.history.scrubber import Scrubber
from app.table.host import Host
from app.table.moment import NO_GAME, Phase
from core.play.timeline import Branch
from editor.widgets.actions import Action, remove_actions, tool_button
from editor.widgets.buttons import menu_button
from editor.widgets.labels import literal, tooltip

_Keys = QKeySequence.StandardKey


class HistoryStrip(QFrame):
    def __init__(self, host: Host) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._host = host
        self._undo = Action(self, "&Undo", self._go_back, _Keys.Undo, icon="undo", tip="Back to your last decision.")
        self._redo = Action(self, "&Redo", self._go_forward, _Keys.Redo, icon="redo")
        self._redo.also_on("Ctrl+Shift+Z", "Ctrl+Y")
        tip = "Plays the game back from here, or from its start if this is its end."
        self.replay = Action(self, "&Watch the replay", host.replay, icon="play-outline", tip=tip)
        self._branches = QMenu("&Branches", self)
        self._branches.aboutToShow.connect(self._list_branches)
        self._branch_button = menu_button("Branches", "source-branch", self._branches)
        self._branch_button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self._scrubber = Scrubber()
        self._row = row = QHBoxLayout(self)
        row.setContentsMargins(10, 0, 10, 2)
        row.setSpacing(0)
        for action in (self._undo, self._redo, self.replay):
            row.addWidget(tool_button(action))
        row.addWidget(self._scrubber, stretch=1)
        row.addWidget(self._branch_button)

        self._scrubber.moved.connect(host.go_to)
        host.shown.connect(self._follow)
        for action in (self._undo, self._redo, self.replay):
            action.disable_because(NO_GAME)
        self._branches.menuAction().setEnabled(False)

    def add_at_the_end(self, widget: QWidget) -> None:
        self._row.addWidget(widget)

    def menus(self) -> Menus:
        return {"Edit": [self._undo, self._redo], "Playtest": [self.replay, self._branches.menuAction()]}

    def _follow(self) -> None:
        timeline = self._host.sitting.timeline
        self._scrubber.show_timeline(timeline)
        unplayed = "Nothing has been played yet."
        self._undo.disable_because(unplayed if timeline.previous_stop is None else "")
        self._redo.disable_because("" if timeline.place < timeline.end else "Nothing has been taken back.")
        begun = bool(timeline.branch.stops) or len(timeline.branch.decisions()) > 1
        playing = "The game is being played." if self._host.phase is Phase.PLAYING else ""
        self.replay.disable_because(playing if begun else unplayed)
        others = len(timeline.others)
        self._branch_button.setText(str(others + 1))
        for holder in (self._branch_button, self._branches.menuAction()):
            holder.setEnabled(bool(others))
        advice = "The ways that this game has gone." if others else "Go back and play differently to begin a branch."
        self._branch_button.setToolTip(tooltip(f"Branches\n{advice}"))

    def _go_back(self) -> None:
        if (place := self._host.sitting.timeline.previous_stop) is not None:
            self._host.go_to(place)

    def _go_forward(self) -> None:
        if (place := self._host.sitting.timeline.next_stop) is not None:
            self._host.go_to(place)

    def _list_branches(self) -> None:
        timeline = self._host.sitting.timeline
        remove_actions(self._branches)
        here = self._branches.addAction(literal(f"This one\t{_reach(timeline.branch)}"))
        here.setEnabled(False)
        for other in timeline.others:
            words = f"{_parting(other, timeline.branch)}\t{_reach(other)}"
            self._branches.addAction(Action(self._branches, literal(words), partial(self._host.switch_to, other)))


def _parting(branch: Branch, other: Branch) -> str:
    fork = branch.parts_from(other)
    turn = max(turn for turn, start in branch.game.turn_starts.items() if start <= fork)
    pairs = zip_longest(branch.game.events, other.game.events)
    own = (ours for ours, _ in dropwhile(lambda pair: pair[0] == pair[1], pairs) if ours and ours.seen_by is None)
    first = next((shorten(branch.game.scenario.tell(event).sentence, 70, placeholder="…") for event in own), "")
    when = f"{branch.game.scenario.turn_word.capitalize()} {turn}" if turn else "Set-up"
    return f"{when}: {first or 'another choice'}"


def _reach(branch: Branch) -> str:
    game = branch.game
    if outcome := game.scenario.outcome(game.state):
        return f"{outcome} in {game.scenario.turn_word} {game.state.turn}"
    return f"Played to {game.scenario.turn_word} {max(game.state.turn, 1)}"
