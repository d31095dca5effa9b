import re

from tests.samples import PROJECT

YARD = PROJECT / "tests" / "snowballs" / "the-yard.mission.json"


def test_play_gives_the_dice_in_words_and_counts_rounds(breachplan, snowballs):
    told = breachplan("play", YARD).out
    assert re.search(r"throws, and hits\.\n +.+, 1d6: \d \(hit\); \d or more\n", told)
    assert re.search(r"A \w+ in round \d\.$", told)


def test_a_sweep_takes_a_house_rules_values_by_name(breachplan, snowballs):
    def sweep(values):
        return breachplan(
            "sweep", YARD, "--knob", "deep-snow", "--values", values, "--games", 2, "--workers", 1, "--json"
        )

    assert [point["value"] for point in sweep("on,off").json["points"]] == [0, 1]
    assert "“deep” should be off or on" in sweep("deep").err
