"""A model's cards, laid out under its dashboard."""

from app.cards.widget import CardWidget
from app.table.panels.spread import spread
from tests.core.rules.dice_tiers.shifts import RULES, one, shift


def test_a_model_shows_the_dice_that_it_is_built_with_on_its_own_card(qapp):
    game = shift("A . a", A=one("spread-4-6-8", "edge-wits", "knife", card="boss"))
    page = spread(game.presenter.status().dashboards[0], RULES.cards, 1)
    own, *kit = page.findChildren(CardWidget)
    assert "Combat: 2d4\nDefense: 2d6\nWits: 2d10" in own.accessibleDescription()
    assert [each.accessibleName() for each in kit] == ["Knife: Weapon"]
