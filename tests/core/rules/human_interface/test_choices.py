"""Who reads a story and makes a choice in a skirmish, and what the rival learns of it."""

from tests.core.rules.human_interface.positions import position, rule
from tests.core.rules.human_interface.special_rules import SCORE, goal, score, verb, when

WOUND = verb("wound")
BRIBE = verb("set-flag", flag="bribed")


def choice(*effects, **slots):
    return verb("choice", text="Deal?", options=[{"text": "Take it", "do": effects}, {"text": "Pass"}], **slots)


def answer(game, **answers):
    """Returns the sides that were asked, in order."""
    asked = []
    while game.pending.kind in ("choice", "story"):
        asked.append(side := game.pending.side)
        game.do("choose", answers[side]) if game.pending.kind == "choice" else game.do("continue")
    return asked


def told(game, side):
    lines = [game.scenario.tell(event) for event in game.game.events if event.visible_to(side)]
    return " ".join(text for line in lines for text in (line.sentence, *line.details))


def goals(game, side):
    return [each.sentence for each in game.scenario.presenter(game.game.view(side)).status().goals]


def test_each_team_makes_a_teamless_choice_for_itself():
    game = position("A W", triggers=[when("game-start", choice(SCORE, WOUND))])
    assert answer(game, crew="2", rivals="1") == ["crew", "rivals"]
    assert (score(game), score(game, "rivals"), game["A"].wounds, game["W"].wounds) == (0, 1, 5, 4)
    assert ["Deal?" in told(game, side) for side in ("crew", "rivals")] == [True, True]
    assert ["Take it" in told(game, side) for side in ("crew", "rivals")] == [False, True]


@rule("HI-ADV-18")
def test_a_forced_update_falls_only_on_the_team_that_chose_it():
    game = position("A W", options={"unexpected-events": True}, decks={"unexpected-events": ["forced-update"]})
    answer(game, crew="1", rivals="2")
    assert [test.model for test in game.events("test")] == [game.ids["W"]]


def test_an_option_can_reach_the_other_team():
    game = position("A W", triggers=[when("game-start", choice(verb("wound", who="enemies"), team="rivals"))])
    assert answer(game, rivals="1") == ["rivals"]
    assert (game["A"].wounds, game["W"].wounds) == (4, 5)


def test_a_story_is_read_by_each_team_unless_it_names_one():
    stories = [
        when("game-start", verb("story", text="Rain")),
        when("game-start", verb("story", text="Psst", team="rivals")),
    ]
    game = position("A W", triggers=stories)
    assert answer(game) == ["crew", "rivals", "rivals"]
    assert [[text in told(game, side) for text in ("Rain", "Psst")] for side in ("crew", "rivals")] == [
        [True, False],
        [True, True],
    ]


def test_a_choice_that_one_team_sets_off_leaves_no_trace_in_the_others_log():
    police = when("turn-end", SCORE, only=[{"test": "flag", "flag": "bribed"}])
    triggers = [when("area-entered", choice(BRIBE), name="Tip-off"), when("flag-set", SCORE, flag="bribed"), police]
    game = position("A:. .|W", triggers=triggers).activate("A").do("move", "B1")
    assert answer(game, crew="1") == ["crew"]
    secrets = ("Tip-off", "Deal?", "Take it")
    game.finish_turn()
    assert all(text in told(game, "crew") for text in secrets)
    assert not any(text in told(game, "rivals") for text in (*secrets, "bribed"))
    assert "Special rule 2 takes effect." in told(game, "rivals")


def test_neither_numbers_nor_the_log_point_to_a_rivals_hidden_objective():
    objectives = [
        goal("survive", turns=3, text="Last."),
        goal("secure", "B1", team="rivals", hidden=True, text="Plant."),
        goal("eliminate", after=["survive"], text="Hit."),
    ]
    bug = when("turn-start", SCORE, name="Bug", only=[{"test": "objective-met", "objective": "secure", "not": True}])
    game = position("A * W", objectives=objectives, triggers=[bug])
    assert goals(game, "crew") == ["1. Last.", "2. Hit. (after objective 1)"]
    assert goals(game, "rivals") == ["1. Last.", "2. Plant.", "3. Hit. (after objective 1)"]
    assert "Bug" in told(game, "crew")
    assert "objective" not in told(game, "crew")


def test_an_objective_that_comes_to_light_takes_the_next_number():
    objectives = [goal("secure", "B1", hidden=True, text="Plant."), goal("eliminate", after=["secure"], text="Hit.")]
    game = position("A *", objectives=objectives, triggers=[when("turn-end", verb("reveal", objective="secure"))])
    assert goals(game, "crew") == ["1. Hit. (after a hidden objective)", "1 objective is still hidden."]
    assert goals(game.finish_turn(), "crew") == ["1. Hit. (after objective 2)", "2. Plant."]


def test_an_objective_stops_naming_one_that_it_has_finished_waiting_for():
    objectives = [goal("survive", turns=1, text="Last."), goal("secure", "B1", after=["survive"], text="Plant.")]
    game = position("A *", objectives=objectives)
    assert goals(game, "crew") == ["1. Last.", "2. Plant. (after objective 1)"]
    assert goals(game.finish_turn(), "crew") == ["1. Last.", "2. Plant."]


def test_a_win_does_not_claim_an_optional_objective():
    game = position("A *", objectives=[goal("survive", turns=1), goal("secure", "B1", optional=True)])
    assert "every main objective is met" in told(game.finish_turn(), "crew")
