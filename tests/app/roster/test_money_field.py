from app.roster.dialogs import MoneyField
from core.rules.registry import find_ruleset


def test_the_currency_agrees_with_the_amount_as_it_is_typed(qtbot):
    field = MoneyField(find_ruleset("dice-tiers"), 1)
    qtbot.addWidget(field)
    seen = [field.text()]
    field.selectAll()
    for key in "12":
        qtbot.keyClicks(field, key)
        seen.append(field.text())
    assert seen == ["1 sub", "1 sub", "12 subs"]
