import pytest

from core.files.errors import BreachplanError
from core.lab.knobs import knob_called, knobs_called, knobs_of
from core.mission.checks import check
from core.mission.squads import squad_cost
from tests.campaign.heist import shipped


@pytest.fixture(scope="module")
def turned(cold_storage, ruleset):
    return lambda name, value: knob_called(name, knobs_of(cold_storage, ruleset)).turned(cold_storage, value)


@pytest.mark.parametrize("name", ["cold-storage", "second-opinion", "closing-bell"])
def test_a_step_of_any_knob_changes_the_mission_and_leaves_it_playable(ruleset, name):
    mission = shipped(name)
    for knob in knobs_of(mission, ruleset):
        assert knob.turned(mission, knob.value) is mission
        for value in set(knob.around(1)) - {knob.value}:
            changed = knob.turned(mission, value)
            assert changed != mission, knob.id
            assert [problem for problem in check(changed, ruleset, ruleset.cards) if problem.is_error] == []


@pytest.mark.parametrize("total", [0, 1, 5, 12])
def test_the_opposition_keeps_its_proportions(cold_storage, turned, total):
    before, after = cold_storage.opposition, turned("opposition", total).opposition
    whole = sum(group.total for group in before)
    assert sum(group.total for group in after) == total
    assert all(abs(new.total - old.total * total / whole) < 1 for old, new in zip(before, after, strict=True))
    assert all(len(group.at) <= group.total for group in after)


def test_terminals_are_turned_together_or_singly(cold_storage, turned):
    first, second = cold_storage.board.terminals

    def strengths(name, value):
        return [terminal.strength for terminal in turned(name, value).board.terminals]

    assert strengths("terminal-strength", 2) == [first.strength + 2, second.strength + 2]
    assert strengths(f"terminal.{second.id}", 9) == [first.strength, 9]


def test_more_money_buys_more_and_less_sheds_members(ruleset, turned):
    squads = {budget: turned("budget", budget).first_team.members for budget in (200, 300, 600, 900)}
    costs = [squad_cost(squad, ruleset.cards) for squad in squads.values()]
    assert all(cost <= budget for cost, budget in zip(costs, squads, strict=True))
    assert costs == sorted(set(costs))
    assert len(squads[200]) < len(squads[600])


def test_a_family_stands_for_its_single_knobs(cold_storage, ruleset):
    chosen = knobs_called(["opposition", "turn-limit", "TURN_LIMIT"], knobs_of(cold_storage, ruleset))
    assert [knob.id for knob in chosen] == ["opposition.1", "opposition.2", "turn-limit"]


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [("turn-limt", 3, "Did you mean “turn-limit”"), ("turn-limit", 0, "0 is outside its range of 1 to 999")],
)
def test_a_slip_is_explained(turned, name, value, message):
    with pytest.raises(BreachplanError, match=message):
        turned(name, value)
