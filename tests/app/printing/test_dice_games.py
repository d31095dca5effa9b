"""What is printed for a game that is measured in inches."""

import re

import pytest

from app.printing.dialogs.choices import OrderForm
from app.printing.jobs import for_a_mission
from app.printing.paper import Matter, Order, Paper
from core.board.layout import Door, Height, Terminal
from core.mission.file import read_mission
from core.mission.model import Member, Objective
from core.rules.registry import RULESETS
from tests.app.printing.reading import text_of
from tests.dice_games import DICE_GAMES, THE_YARD, first_mission

NOT_THEIRS = re.compile(
    r"\bTAC\b|OPFOR|CanDo|[Aa]larm level|TURN LIMIT|FROM THE BOX|Human Interface|Zone[.:]|Security Terminal"
)

PUBLISHED_AS = {"infinity-hacking": "Infinity", "fallout-factions": "Fallout: Factions", "dice-tiers": "Sacred Wire 28"}


@pytest.fixture
def yard():
    return read_mission(THE_YARD).but(turn_limit=4)


@pytest.fixture
def printed(read, snowballs):
    return lambda mission, matter=Matter.SHEET: text_of(read(for_a_mission(mission, snowballs)[matter]))


@pytest.mark.slow
@pytest.mark.parametrize("game", DICE_GAMES)
def test_every_printout_is_in_the_games_own_words_and_the_reference_is_one_page(read, game):
    rules = RULESETS[game]
    for matter, job in for_a_mission(first_mission(game), rules).items():
        pages = read(job, paper=Paper.LETTER, square_mm=8 if matter is Matter.BOARD else None, backs=False)
        assert f"makers of {PUBLISHED_AS[game]}." in text_of(pages)
        assert not NOT_THEIRS.findall(text_of(pages)), matter
        assert matter is not Matter.REFERENCE or len(pages) == 1


def test_the_legend_and_the_list_of_pieces_have_only_the_terrain_that_is_used(printed, yard):
    text = printed(yard)
    assert all(words in text for words in ("Low obstacle. It", "4 × Low obstacle", "2 × Raised floor 3×1, 2″ high"))
    assert "Sheer block" not in text

    text = printed(yard.but(board=yard.board.but(obstacles=(), heights=[Height(inches=4, sheer=True, squares=["B2"])])))
    assert "Sheer block. The number" in text
    assert "Low obstacle" not in text
    assert "Raised floor" not in text


def test_the_sheet_counts_rounds_and_gives_a_terminal_neither_strength_nor_zone(printed, yard):
    door, terminal = Door(id="gate", edges=[("B2", "B3")], terminal=1), Terminal(id="t", at="J7", number=1)
    text = printed(yard.but(board=yard.board.but(terminals=[terminal], doors=[door])))
    assert all(words in text for words in ("ROUND LIMIT", "end of round 4", "At J7 (Yard).", "A board of 19×9″"))
    assert not NOT_THEIRS.findall(text)
    assert "Strength" not in text


def test_a_tall_map_shares_the_first_page_by_having_its_legend_at_its_side(read, snowballs, yard):
    board = yard.board.but(tiles=[yard.board.tiles[0].but(size=(19, 43))])
    first = read(for_a_mission(yard.but(board=board), snowballs)[Matter.SHEET], paper=Paper.LETTER)[0].text
    assert all(words in first for words in ("OBJECTIVES", " 43 ", "Low obstacle."))


def test_two_teams_of_eleven_fit_on_one_page_with_the_map(read, snowballs, yard):
    gang = [Member(card="big-kid", name=f"Child {letter}") for letter in "ABCDEFGH"] + [Member(card="little-kid")] * 3
    mission = yard.but(teams=[team.but(members=gang) for team in yard.teams])
    pages = read(for_a_mission(mission, snowballs)[Matter.SHEET])
    assert len(pages) == 1
    assert text_of(pages).count("8 × Big Kid: Child A, Child B,") == 2
    assert text_of(pages).count("3 × Little Kid 4*") == 2


def test_in_a_large_team_members_who_are_alike_share_a_dashboard_and_have_their_own_tracks(printed, yard):
    gang = [Member(card="big-kid", name=name) for name in ("Ada", "Bo", "Cy", "Di", "Ed", "Flo")]
    text = printed(yard.but(teams=[yard.teams[0].but(members=gang)]), Matter.DASHBOARDS)
    assert text.count("6 × Big Kid") == 1
    assert all(f"{member.name} DRY COATS* 2 1" in text for member in gang)


@pytest.mark.parametrize("matter", [Matter.BOARD, Matter.TOKENS])
def test_a_square_is_an_inch_unless_the_user_says(printed, yard, matter):
    assert "25.4 MM A SQUARE" in printed(yard, matter)


def test_the_dialog_offers_no_decks_and_keeps_a_size_only_for_boards_like_that(qapp, snowballs, yard):
    job = for_a_mission(yard, snowballs)[Matter.BOARD]
    form = OrderForm(Order(square_mm=35, cards="decks"), job)
    assert (form.order.square_mm, form.order.cards) == (None, "models")
    assert OrderForm(form.order.but(square_mm=20), job).order.square_mm == 20


@pytest.mark.parametrize("optional", [False, True])
def test_a_game_that_scores_itself_says_whether_the_objectives_win_at_once(read, optional):
    goal = Objective(id="last", kind="survive", turns=2, optional=optional)
    mission = first_mission("fallout-factions").but(objectives=[goal])
    text = text_of(read(for_a_mission(mission, RULESETS[mission.ruleset])[Matter.SHEET]))
    assert ("The higher score wins." in text) is optional
    assert ("Meet every objective to win at once. Otherwise the higher score wins." in text) is not optional


def test_an_items_name_is_not_repeated_as_the_label_of_its_note(read):
    mission = first_mission("infinity-hacking")
    team = mission.teams[0].but(members=[Member(card="drone")] * 6)
    text = text_of(read(for_a_mission(mission.but(teams=[team]), RULESETS[mission.ruleset])[Matter.SHEET]))
    assert "Repeater Adds its Zone of Control" in text


def test_a_members_card_has_the_dice_of_its_spread_and_its_edge_which_are_no_cards_of_their_own(read):
    mission = first_mission("dice-tiers")
    squad = [
        Member(card="boss", equipment=("spread-4-6-8", "edge-wits", "knife")),
        Member(card="scout", equipment=("spread-8-6-4",)),
        Member(card="scout", equipment=("spread-6-8-4",)),
    ]
    mission = mission.but(teams=[mission.teams[0].but(members=squad)], opposition=(), neutrals=(), triggers=())
    text = text_of(read(for_a_mission(mission, RULESETS[mission.ruleset])[Matter.CARDS], backs=False))
    assert re.findall(r"2d(\d+) COMBAT 2d(\d+) DEFENSE 2d(\d+) WITS", text) == [
        ("4", "6", "10"),
        ("8", "6", "4"),
        ("6", "8", "4"),
    ]
    assert ("Knife" in text, "Edge" in text) == (True, False)
