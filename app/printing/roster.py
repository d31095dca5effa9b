"""A campaign's team as it stands: its members, what it owns, and its games."""

from collections import Counter
from functools import partial

from app.cards.strokes import marked
from app.printing.blocks import Block, grid, spaced
from app.printing.dashboards import dashboard
from app.printing.forces import item_blocks, stat_row
from app.printing.masthead import masthead
from app.printing.pages import Pages
from app.printing.paper import Order
from app.printing.printout import Printout, notice
from app.printing.text import ASIDE, SMALL, paragraph, section
from app.roster.listing import day
from app.roster.team.record import record_of
from campaign.history import History
from campaign.roster import Recruit, Roster
from core.content.cards import Fact
from core.mission.squads import has_invented_price, squad_cost
from core.play.ruleset import Ruleset

_GAMES_SHOWN = 12
_VERBS = {"win": "Won", "loss": "Lost", "draw": "Drew"}


def roster_sheet(roster: Roster, history: History, rules: Ruleset, order: Order) -> Printout:
    pages, careers, cards = Pages(order), history.careers(roster.id), roster.cards
    games = [(game, seat) for game in history.games if game.counts and (seat := game.seat_of(roster.id))]
    width, squad = pages.width, roster.squad()
    pages.add(masthead(f"{rules.title} · team roster", roster.name, None, width))
    if roster.charter.title != roster.name:
        pages.add(spaced(4, paragraph(roster.charter.title, width, ASIDE, lead="Campaign:")))
    totals = (
        Fact(rules.currency, f"{roster.balance:,}", placeholder=False),
        Fact("Worth", f"{squad_cost(squad, cards):,}", has_invented_price(squad, cards)),
        Fact("Games", str(len(games)), placeholder=False),
        Fact("Won", str(sum(seat.debrief.result == "win" for _, seat in games)), placeholder=False),
    )
    pages.add(spaced(8, [stat_row(totals, width)]))
    stores = [partial(_line, marked(fact.value, fact.placeholder), f"{fact.label}:") for fact in roster.standing]
    pages.add(section("Stores", width, list(grid(stores, 2, width, pages.tallest, gap=1))))
    if roster.pending:
        pages.add(spaced(6, paragraph(roster.reminder, width, ASIDE)))
    members = [partial(_member, member, record_of(careers.get(member.id)), rules, order) for member in roster.members]
    nobody = paragraph("Nobody has been hired.", width, ASIDE)
    pages.add(section("Members", width, list(grid(members, 1, width, pages.tallest, gap=8, framed=True)) or nobody))
    spares = Counter(item.card for item in roster.armoury)
    armoury = [
        partial(item_blocks, cards[card], invented=cards[card].invented("name"), copies=copies)
        for card, copies in spares.items()
    ]
    pages.add(section("Armoury", width, list(grid(armoury, 2, width, pages.tallest, gap=4))))
    latest = [
        partial(_line, f"{_VERBS[seat.debrief.result]} {game.title}", day(game.time))
        for game, seat in reversed(games[-_GAMES_SHOWN:])
    ]
    pages.add(section("Latest games", width, list(grid(latest, 2, width, pages.tallest, gap=1))))
    return pages.printout(roster.name, notice(rules))


def _member(member: Recruit, record: str, rules: Ruleset, order: Order, width: float) -> list[Block]:
    about = f"Played by {member.player}" if member.player else "", record, *member.fitness.ailments
    notes = [line for part in member.notes.splitlines() for line in paragraph(part, width, ASIDE)]
    return [
        *dashboard(member.as_member(), 0, rules, order, width, about=" · ".join(filter(None, about))),
        *spaced(6, notes),
    ]


def _line(text: str, lead: str, width: float) -> list[Block]:
    return paragraph(text, width, SMALL, lead=lead)
