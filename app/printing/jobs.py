"""What can be printed of a mission, a design or a team. The window and the command line offer the same."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import cache, partial
from typing import TYPE_CHECKING

from app.printing.board import true_size_board
from app.printing.cards import card_sheets, mission_cards, of_models
from app.printing.dashboards import dashboards, mission_dashboards
from app.printing.edition import Edition
from app.printing.paper import CardSet, Matter, Order
from app.printing.printout import Printout
from app.printing.reference import reference_page
from app.printing.sheet import setup_sheet
from app.printing.tokens import token_sheets
from core.board.work import Work
from core.mission.model import Mission
from core.play.ruleset import Ruleset

if TYPE_CHECKING:
    from campaign.design.model import Design
    from campaign.history import History
    from campaign.roster import Roster


@dataclass(frozen=True)
class Job:
    title: str
    advice: str
    icon: str
    lay_out: Callable[[Order], Work[Printout]]
    """It raises `RefusedError` if there is nothing to print."""
    settings: tuple[str, ...] = ()
    """The fields of the order that it heeds, besides the paper and the ink."""
    card_sets: tuple[CardSet, ...] = tuple(CardSet)
    """Those that are worth offering."""
    square_mm: float = Ruleset.square_mm
    """The game's own."""


Jobs = Mapping[Matter, Job]

_CARDS = "Cards", "63 × 88 mm. For backs, print on both sides and turn on the long edge.", "cards-outline"
_DASHBOARDS = "Dashboards", "Each member’s numbers and equipment, with tracks to mark.", "card-account-details-outline"


def for_a_mission(mission: Mission, rules: Ruleset) -> Jobs:
    edition = cache(lambda for_players: Edition(mission, rules, for_players=for_players))
    card_sets = tuple(each for each in CardSet if each is not CardSet.DECKS or rules.cards.decks)

    def job(title: str, advice: str, icon: str, make: Callable[[Edition, Order], Printout], *settings: str) -> Job:
        lay_out = _at_once(lambda order: make(edition(order.for_players), order))
        return Job(title, advice, icon, lay_out, settings, card_sets, rules.square_mm)

    sheet = (
        "Setup sheet",
        "The briefing, the map and all that it takes to lay the mission out.",
        "file-document-outline",
    )
    board = "Board", "At true size, on pages to tape together.", "view-grid-outline"
    tokens = "Tokens and doors", "To cut out, at the size of the board’s squares.", "circle-multiple-outline"
    reference = "Reference", "The rules of play on one page, with this mission’s options.", "format-list-numbered"
    return {
        Matter.SHEET: job(*sheet, setup_sheet, "for_players"),
        Matter.BOARD: job(*board, true_size_board, "square_mm"),
        Matter.CARDS: job(*_CARDS, mission_cards, "for_players", "cards", "backs"),
        Matter.TOKENS: job(*tokens, token_sheets, "for_players", "square_mm"),
        Matter.DASHBOARDS: job(*_DASHBOARDS, mission_dashboards),
        Matter.REFERENCE: job(*reference, reference_page),
    }


def for_setting_up(mission: Mission, rules: Ruleset) -> Jobs:
    """What a group needs of a mission, when it has its team's own cards and dashboards."""
    jobs = for_a_mission(mission, rules)
    return {matter: jobs[matter] for matter in (Matter.SHEET, Matter.BOARD, Matter.TOKENS)}


def for_a_design(design: "Design", rules: Ruleset, reached: Collection[str] | None = None) -> Jobs:
    """`reached` are the chapters that a campaign under way has come to."""
    from app.printing.booklet import booklet

    theirs = "seals each later mission" if reached is None else "has only the missions that you have come to"
    advice = f"The whole campaign, with a cover and contents. The players’ version {theirs}."
    lay_out = partial(booklet, design, rules, reached=reached)
    return {Matter.BOOKLET: Job("Booklet", advice, "book-open-outline", lay_out, ("for_players",))}


def for_a_team(roster: "Roster", history: "History") -> Jobs:
    from app.printing.roster import roster_sheet

    rules = roster.rules.with_cards(roster.cards)
    squad = [member.as_member() for member in roster.members if not member.fitness.lost]
    sheet = "Roster sheet", "The team as it stands, with its armoury and its latest games.", "account-group-outline"
    prints = list(of_models(squad, roster.cards))
    reached = history.progress.open.union(leg.game.chapter for leg in history.journey)
    return {
        Matter.ROSTER: Job(*sheet, _at_once(partial(roster_sheet, roster, history, rules))),
        Matter.DASHBOARDS: Job(*_DASHBOARDS, _at_once(partial(dashboards, roster.name, [(roster.name, squad)], rules))),
        Matter.CARDS: Job(*_CARDS, _at_once(partial(card_sheets, roster.name, prints, rules)), ("backs",)),
        **(for_a_design(history.design, rules, reached) if history.design.chapters else {}),
    }


def _at_once(make: Callable[[Order], Printout]) -> Callable[[Order], Work[Printout]]:
    def lay_out(order: Order) -> Work[Printout]:
        yield 0
        return make(order)

    return lay_out
