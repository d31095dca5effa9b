"""The shipped prices are placeholders that may be retuned, so the tests' sums use these."""

from core.content.catalogue import Catalogue

PRICES = {
    "len-ka": 90,
    "bombshell": 105,
    "u-bolt": 95,
    "morgan": 100,
    "karo": 115,
    "baseball-bat": 5,
    "nakamura-kahaku": 15,
    "great-sword": 30,
}


def fix_prices(ruleset, monkeypatch):
    cards = (card.but(cost=PRICES[card.id]) if card.id in PRICES else card for card in ruleset.cards)
    monkeypatch.setattr(ruleset, "cards", Catalogue(cards, ruleset.cards.decks.values(), ruleset.cards.packs))
