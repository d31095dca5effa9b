"""Plays beside the real box, with the keyboard alone."""

import re
from html import unescape

from PySide6.QtWidgets import QAbstractButton

from app.table.box.bar import DrawBar
from app.table.moment import Phase


class Typist:
    def __init__(self, player):
        self.player, self.user, self.table = player, player.user, player.table
        self.decks_met = set()

    @property
    def chance(self):
        return self.table.host.moment.chance

    @property
    def draw(self):
        return self.table.host.moment.presenter.draw(self.chance)

    @property
    def chores(self):
        return self.user.find("On the real board").accessibleDescription().splitlines()

    def cap(self, name):
        return self.user.find(name, QAbstractButton, self.table.findChild(DrawBar))

    def keys(self, *keys):
        for key in keys:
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
        while self.table.game.pending and condition():
            place = len(self.table.game.replies)
            if self.table.host.phase is Phase.HANDING_OVER:
                self.keys("s")
            elif self.chance:
                self.type_card(self.table.game.outcome_of(self.chance))
            else:
                self.keys("h", "Return")
                assert len(self.table.game.replies) > place
        return self

    def until(self, purpose):
        self.play_while(lambda: not (self.chance and self.chance.about["for"] == purpose))
        assert self.chance
        return self
