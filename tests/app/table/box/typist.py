"""Plays beside the real box, with the keyboard alone."""

import re
from html import unescape

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from app.table.box.bar import DrawBar
from app.table.box.placard import Placard
from app.table.box.presses import TEN_MS
from app.table.moment import Phase

_MOST_REPLIES = 3000


class Typist:
    def __init__(self, player):
        self.player, self.user, self.table = player, player.user, player.table
        self.decks_met = set()
        self._last_key = ""

    @property
    def chance(self):
        return self.table.host.moment.chance

    @property
    def draw(self):
        return self.table.host.moment.presenter.draw(self.chance)

    @property
    def chores(self):
        (placard,) = self.table.findChildren(Placard)
        return placard.accessibleDescription().splitlines()

    @property
    def hand(self):
        return self.table.game.view(self.table.game.scenario.sides[0]).network.hand

    def last(self, kind):
        return next(event.facts for event in reversed(self.table.game.events) if event.kind == kind)

    def cap(self, name):
        return self.user.find(name, QAbstractButton, self.table.findChild(DrawBar))

    def keys(self, *keys):
        """Each on its own: there is a pause between a 1 and a 0."""
        for key in keys:
            if (self._last_key, key) == ("1", "0"):
                QTest.qWait(TEN_MS + 200)
            self._last_key = key
            self.user.type(key) if len(key) == 1 else self.user.keys(key)
            self.player.wait()

    def enter(self, text):
        self.user.type(text)
        self.keys("Return")

    def type_card(self, outcome):
        """By the key that its button shows, or else by its name."""
        game, name = self.table.game, self.draw.card(outcome).name
        place = len(game.replies)
        self.decks_met.add(self.chance.stream)
        if self.draw.is_numbered:
            self.keys(re.search(r"\(key (.)\)", unescape(self.cap(name).toolTip()))[1].lower())
        else:
            self.enter(name.lower())
        assert self.table.game.replies[place] == outcome

    def play_while(self, condition):
        """The cards are those that the seed would give, and the decisions are the bot's hints."""
        for _ in range(_MOST_REPLIES):
            if not (self.table.game.pending and condition()):
                return self
            place = len(self.table.game.replies)
            if self.table.host.phase is Phase.HANDING_OVER:
                self.keys("s")
            elif self.chance:
                self.type_card(self.table.game.outcome_of(self.chance))
            else:
                self.keys("h", "Return")
                assert len(self.table.game.replies) > place
        raise AssertionError("the game goes on for ever")

    def until(self, purpose):
        self.play_while(lambda: not (self.chance and self.chance.about["for"] == purpose))
        assert self.chance
        return self
