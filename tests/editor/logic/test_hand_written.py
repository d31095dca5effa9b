"""Whatever a file can get wrong in a rule can be seen and put right in its card."""

STORY = [{"verb": "story", "text": "Hello."}]


def test_what_only_a_cards_ability_may_have_can_be_cleared_from_a_trigger(designer):
    designer.open(triggers=[{"when": "turn-start", "on": "enemy", "cost": {"ap": 1}, "uses": 2, "do": STORY}])
    designer.press("Trigger 1")
    assert "1 ap (not used)" in designer.sees
    for name in ("used on", "cost", "uses"):
        designer.press(f"Clear {name}")
    assert designer.triggers == [{"when": "turn-start", "do": STORY}]


def test_what_an_objectives_kind_has_no_use_for_says_so_and_can_be_cleared(designer):
    plain = {"id": "steal", "kind": "secure", "target": "objective"}
    designer.open(objectives=[plain | {"count": 3, "turns": 2, "area": "west"}])
    designer.press("Objective 1")
    assert designer.sees.count("(not used)") == 3
    for name in ("how many", "turns", "bring to"):
        designer.press(f"Clear {name}")
    assert designer.mission.objectives[0].to_json() == plain


def test_a_turn_that_never_comes_is_not_shown_as_any_turn(designer):
    designer.open(triggers=[{"when": "turn-start", "turn": 0, "do": STORY}])
    designer.press("Trigger 1")
    assert designer.user.find("Turn").text() == "0"
    designer.user.fill("Turn", "")
    designer.user.keys("Backspace")
    assert designer.triggers == [{"when": "turn-start", "do": STORY}]


def test_a_slot_that_was_left_out_asks_for_a_value(designer):
    designer.open(triggers=[{"when": "turn-start", "do": [{"verb": "modify", "amount": 1}]}])
    designer.press("Trigger 1")
    designer.press("Effect 1")
    assert designer.box("What").currentText() == "Choose one"
