import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.board.squares import Square
from core.files.errors import BreachplanError, RefusedError
from core.mission.file import parse_mission, read_mission, shipped_missions
from core.mission.model import Member
from core.play.plan import PERSON, Lineup, Plan, Squad
from core.play.seeds import read_seed
from tests.core.mission.drafts import draft, marker

PAIR = (Member(card="len-ka"), Member(card="karo"))


@pytest.fixture(scope="module")
def skirmish():
    return next(each for each in map(read_mission, shipped_missions("human-interface")) if each.mode == "skirmish")


@pytest.fixture
def line_up(ruleset, cold_storage):
    def line_up(plan=None, mission=cold_storage):
        """The plan goes through JSON, as it does between runs."""
        return Lineup(mission, ruleset, Plan.model_validate((plan or Plan()).to_json()))

    return line_up


def begins(lineup):
    """Where the game itself puts the teams' members."""
    game = lineup.sitting(0).game
    pieces = game.scenario.presenter(game.view(lineup.sides[0])).scene().pieces
    return [piece.at for piece in pieces if piece.team is not None]


def squares(names):
    return [Square.named(name) for name in names.split()]


def test_an_empty_plan_is_the_mission_as_written(line_up, cold_storage, skirmish):
    assert line_up().mission == cold_storage
    sitting = line_up(mission=skirmish).sitting()
    assert (sitting.bots, sitting.typed) == ({"black-site": "scripted"}, False)


def test_seats_seed_and_typed_draws_reach_the_sitting(line_up, skirmish):
    lineup = line_up(Plan(seats={"borg": "random", "black-site": PERSON}, seed=7, typed=True), skirmish)
    sitting = lineup.sitting()
    assert (sitting.bots, sitting.game.seed, sitting.typed) == ({"borg": "random"}, 7, True)
    assert lineup.sitting(0).game.seed == 0


def test_a_character_changes_places_with_a_teammate(line_up):
    moved = line_up(line_up().with_start("crew", 0, Square.named("C12")))
    assert begins(moved) == squares("C12 B12 C11 B11")
    assert moved.with_start("crew", 0, Square.named("B11")) == Plan()


@pytest.mark.parametrize("square", ["X9", "C8"])
def test_a_team_begins_only_on_its_own_start_squares(line_up, skirmish, square):
    with pytest.raises(RefusedError, match=f"{square} is not a start square for Borg Squad"):
        line_up(mission=skirmish).with_start("borg", 0, Square.named(square))


@pytest.mark.slow
@settings(max_examples=40)
@given(st.data())
def test_the_game_begins_where_the_plan_shows_however_starts_are_shared_or_crowded(ruleset, data):
    places = data.draw(st.permutations(["A1", "B1", "C1", "A2", "B2", "C2", "B3", "E2"]))
    owners = ["one", data.draw(st.sampled_from(["two", None]))]
    owners += data.draw(st.lists(st.sampled_from(["one", "two", None]), max_size=4))
    starts = [marker("start", at, id=at, team=team) for at, team in zip(places, owners, strict=False)]
    teams = [{"id": team, "members": [{"card": "len-ka"}] * data.draw(st.integers(1, 6))} for team in ("one", "two")]
    mission = parse_mission(draft(teams=teams, markers=[*starts, marker("objective", "F1")]), "draft")
    lineup = Lineup(mission, ruleset, Plan())
    for _ in range(4):
        assert begins(lineup) == [*lineup.squares["one"], *lineup.squares["two"]]
        team = data.draw(st.sampled_from(["one", "two"]))
        square = data.draw(st.sampled_from(lineup.open_squares(team)))
        lineup = Lineup(mission, ruleset, lineup.with_start(team, 0, square))
        assert lineup.squares[team][0] == square


def test_a_squad_outlives_edits_to_the_rest_of_the_mission(line_up, cold_storage):
    plan = line_up().with_squad("crew", Squad(members=PAIR))
    edited = cold_storage.but(turn_limit=3, teams=(cold_storage.teams[0].but(name="Renamed"),))
    played = line_up(plan, edited).mission
    assert (played.turn_limit, played.teams[0].name, played.teams[0].members) == (3, "Renamed", PAIR)


def test_the_designers_new_team_outranks_a_squad(line_up, cold_storage):
    edited = cold_storage.with_members((Member(card="morgan"),))
    lineup = line_up(line_up().with_squad("crew", Squad(members=PAIR)), edited)
    assert lineup.mission == edited
    assert lineup.lapsed == ["Borg Squad has changed since the last set-up, and plays as it now is."]


def test_the_designers_new_start_markers_outrank_chosen_squares(line_up, cold_storage):
    markers = [each.but(at="D12") if each.id == "start-2" else each for each in cold_storage.board.markers]
    edited = cold_storage.but(board=cold_storage.board.but(markers=markers))
    lineup = line_up(line_up().with_start("crew", 0, Square.named("C12")), edited)
    assert begins(lineup) == squares("B11 D12 C11 C12")
    assert "start markers have changed" in lineup.lapsed[0]


def test_house_rules_lie_over_the_missions_until_the_designer_changes_the_same_one(line_up, cold_storage):
    first = cold_storage.but(options={"opfor_hunt": True})
    plan = line_up(mission=first).with_options({"looting": True, "extra-opfor": 2})
    assert line_up(plan, first).mission.options == {"opfor-hunt": False, "looting": True, "extra-opfor": 2}
    edited = cold_storage.but(options={"extra-opfor": 1, "forcing-doors": True})
    assert line_up(plan, edited).mission.options == {"extra-opfor": 1, "forcing-doors": True, "looting": True}


def test_choices_for_teams_and_sides_that_have_gone_are_dropped(line_up, skirmish, cold_storage):
    plan = line_up(Plan(seats={"black-site": PERSON, "crew": "no such bot"}), skirmish).plan
    plan = line_up(plan, skirmish).with_start("black-site", 0, Square.named("X8"))
    plan = line_up(plan, skirmish).with_squad("borg", Squad(members=PAIR))
    assert line_up(plan, cold_storage).plan == Plan()


@pytest.mark.parametrize(
    ("limits", "members", "fault"),
    [
        ({"size": 1}, PAIR, "The mission allows 1 member, not 2."),
        ({"budget": 10}, PAIR, "The mission allows 10 credits, and the squad is worth"),
        ({}, (Member(card="gone"),), "No card pack has “gone” any more."),
        ({}, (Member(card="karo", equipment=("kruger-r7",) * 5),), "can carry 4 equipment cards, not 5."),
    ],
)
def test_a_squad_that_is_brought_keeps_to_the_limits(line_up, cold_storage, limits, members, fault):
    mission = cold_storage.but(teams=(cold_storage.teams[0].but(**limits),))
    assert not line_up(mission=mission).obstacles()
    lineup = line_up(line_up().with_squad("crew", Squad(members=members)), mission)
    with pytest.raises(RefusedError, match=fault):
        lineup.sitting()


def test_a_mission_that_names_no_team_can_be_set_up(line_up):
    mission = parse_mission(draft(teams=[]), "draft")
    lineup = line_up(line_up(mission=mission).with_squad("team", Squad(members=PAIR)), mission)
    lineup = line_up(lineup.with_start("team", 1, Square.named("A1")), mission)
    assert begins(lineup) == squares("B1 A1")


@pytest.mark.parametrize(
    ("typed", "seed"),
    [("", None), ("  ", None), ("0", 0), (" 12 345 ", 12345), ("1,234,567", 1234567), ("12.345", 12345), ("−4", -4)],
)
def test_a_seed_is_read_as_people_type_it(typed, seed):
    assert read_seed(typed) == seed


@pytest.mark.parametrize("typed", ["lucky", "1.5", ",", "-", "1-2", "²", "1e5", "9" * 5000])
def test_a_seed_that_is_nonsense_is_explained(typed):
    with pytest.raises(BreachplanError, match=r"A seed (is a whole number|has at most 15 digits)"):
        read_seed(typed)
