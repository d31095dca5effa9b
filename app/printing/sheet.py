"""The setup sheet: what players need in order to lay a mission out on a real table."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from app.printing.blocks import Block, Cell, grid, hanging, height_of, kept, spaced
from app.printing.box_list import box_list
from app.printing.edition import Edition, arrivals
from app.printing.forces import Profile
from app.printing.maps import symbol
from app.printing.masthead import masthead
from app.printing.muster import Muster, needs_muster
from app.printing.objectives import Objectives, checklist
from app.printing.pages import Pages
from app.printing.paper import Order
from app.printing.printout import Printout, notice
from app.printing.secret_pages import SecretPages
from app.printing.sheet_map import SheetMap
from app.printing.special_rules import SpecialRule, Step, rule_blocks
from app.printing.tags import zone_of
from app.printing.text import ASIDE, NAME, SMALL, heading, paragraph, prose, section, unbroken
from core.board.layout import Terminal
from core.content.cards import BoxCard
from core.library.placeholders import reliance, relied_on
from core.mission.checks import check
from core.mission.features import Feature
from core.mission.model import Team
from core.script.wording import counted, listed
from editor.drawing.fixtures import paint_terminal

_TALLEST_COLUMNS = 260
"""Past this, a briefing reads better across the page than beside the objectives."""


class Surroundings(NamedTuple):
    """What a campaign puts before a mission's briefing, and after its game. The full version keeps that secret."""

    story: Sequence[Block]
    sequel: Sequence[Block]


def setup_sheet(edition: Edition, order: Order) -> Printout:
    """Any mission prints, finished or not."""
    pages = Pages(order)
    if invented := reliance(relied_on(edition.mission, edition.rules)):
        pages.footnote += f" This mission relies on {invented}."
    Sheet(edition, pages).add(f"{edition.rules.title} · {edition.mission.mode} mission")
    return pages.printout(edition.title, notice(edition.rules))


class Sheet:
    def __init__(self, edition: Edition, pages: Pages) -> None:
        self.edition, self.mission, self.rules, self.cards = edition, edition.mission, edition.rules, edition.cards
        self.board, self.scene, self.secrecy = edition.board, edition.scene, edition.secrecy
        self.objectives = Objectives(self.mission, edition.glossary, self.rules)
        self.pages, self.width, self.tallest = pages, pages.width, pages.tallest

    def add(self, kicker: str, chapter: Surroundings | None = None) -> None:
        """As a `chapter` it leaves out its own team's cards, since a campaign's players bring theirs."""
        edition, mission, pages, shared = self.edition, self.mission, self.pages, self.secrecy.shared.rules
        if edition.for_players:
            kicker += " · players’ version"
        pages.add(masthead(kicker, edition.title, edition.turn_limit, self.width, mission.author, self.rules.turn_word))
        pages.add(chapter.story if chapter else ())
        pages.add(self._orders())
        terminals = section("Terminals", self.width, self._terminals())
        enlargements = SheetMap(edition, pages).add(height_of(terminals))
        pages.add(terminals)
        pages.add(section("Special rules", self.width, self._special_rules()))
        pages.add(section(self.rules.opposition_title, self.width, self._opposition()))
        neutrals = [Profile.of_neutral(neutral, self.board, self.cards) for neutral in mission.neutrals]
        pages.add(section("Neutral models", self.width, self._cards(neutrals)))
        muster = Muster(mission.teams, self.rules) if needs_muster(mission.teams) and not chapter else None
        for place, team in enumerate(mission.teams):
            pages.add(section("Team", self.width, self._team(team, place, muster, with_cards=not chapter)))
        pages.add(section("What they carry", self.width, muster.armoury(self.width, self.tallest) if muster else []))
        sequel = chapter.sequel if chapter else ()
        pages.add(sequel if edition.for_players else ())
        boxed = self.cards.of(BoxCard) and all(tile.source for tile in mission.board.tiles)
        needs = box_list(edition, shared, pages, with_teams=not chapter)
        pages.add(section("From the box" if boxed else "You will need", self.width, needs))
        if not edition.for_players:
            pages.add(section("Still to fix", self.width, self._errors()))
        pages.add(enlargements)
        if not edition.for_players:
            SecretPages(edition, self.objectives, self._secret_cards, pages).add(sequel)

    def _orders(self) -> Iterator[Block]:
        cells: list[Cell] = [self._briefing] if self.mission.briefing.strip() else []
        cells.append(self._objectives)
        return grid(cells, len(cells), self.width, _TALLEST_COLUMNS, gap=10)

    def _briefing(self, width: float) -> list[Block]:
        return [*heading("Briefing", width), *prose(self.mission.briefing, width)]

    def _objectives(self, width: float) -> list[Block]:
        known = self.objectives.checklist(self.secrecy.shared.objectives, width)
        return [*heading("Objectives", width), *known, *self.objectives.small_print(width, self._where_secrets_are)]

    @property
    def _where_secrets_are(self) -> str:
        return "in the full version" if self.edition.for_players else "at the end of this sheet"

    def _special_rules(self) -> list[Block]:
        options = [Step(sentence) for sentence in self.rules.options.of(self.mission.options).sentences()]
        blocks = rule_blocks("Options", "", options, self.width) if options else []
        for rule in self.secrecy.shared.rules:
            blocks += rule_blocks(rule.name, rule.opening, rule.steps, self.width)
        if self.edition.withheld_rules:
            blocks += spaced(7, paragraph("Whoever holds the full version will tell you of others.", self.width, ASIDE))
        return blocks

    def _opposition(self) -> list[Block]:
        groups = self.edition.groups(self.secrecy.shared.rules)
        profiles = [Profile.of_opposition(group, number, self.board, self.cards) for number, group in groups]
        return self._cards(profiles + self._arrivals(self.secrecy.shared.rules))

    def _arrivals(self, rules: Sequence[SpecialRule]) -> list[Profile]:
        """Models of no group have their card's own equipment, so a group's card of the same name would not do."""
        return [Profile.of_arrival(card, names, self.cards) for card, names in arrivals(rules).items()]

    def _secret_cards(self, rules: Sequence[SpecialRule]) -> list[Block]:
        known = self.edition.groups(self.secrecy.shared.rules)
        groups = (pair for pair in self.edition.groups(rules) if pair not in known)
        profiles = [Profile.of_opposition(group, number, self.board, self.cards) for number, group in groups]
        return self._cards(profiles + self._arrivals(rules))

    def _terminals(self) -> list[Block]:
        """The legend says all that there is to say of one with no strength, zone or door."""
        layout, detailed = self.mission.board, {Feature.TERMINAL_STRENGTH, Feature.TERMINAL_ZONES} & self.rules.features
        numbers = {door.terminal for door in layout.doors if door.terminal}
        cells = [partial(self._terminal, each) for each in layout.terminals if detailed or each.number in numbers]
        return list(grid(cells, 2, self.width, self.tallest, gap=8, framed=True))

    def _terminal(self, terminal: Terminal, width: float) -> list[Block]:
        board, width = self.board, width - 30
        blocks = paragraph(terminal.title if terminal.number else "Basic terminal", width, NAME)
        strength = f" Strength {terminal.strength}." if Feature.TERMINAL_STRENGTH in self.rules.features else ""
        blocks += paragraph(f"At {board.place_name(terminal.at)}.{strength}", width, SMALL)
        doors = [door for door in board.layout.doors if terminal.number and door.terminal == terminal.number]
        for lead, locked in (("Locked doors:", True), ("Unlocked doors:", False)):
            if places := [unbroken(str(door.edges[0])) for door in doors if self.scene.doors[door.id].locked is locked]:
                blocks += paragraph(f"{listed(places)}.", width, SMALL, lead=lead)
        if zone := sorted(board.plan.areas[area].name for area in zone_of(terminal, board, self.rules)):
            blocks += paragraph(f"{listed(zone)}.", width, SMALL, lead="Zone:")
        return hanging(symbol(partial(paint_terminal, number=terminal.number), 24), 30, blocks)

    def _team(self, team: Team, place: int, muster: Muster | None, *, with_cards: bool) -> list[Block]:
        sentences = []
        if with_cards and self.edition.names_nobody and team.members:
            sentences.append("The mission names nobody, so the standard team is shown.")
        if starts := self.mission.board.markers_of("start", team.id):
            sentences.append(f"Set up at {listed([marker.at.name for marker in starts])}.")
        limits = [counted(team.size, "member")] if team.size else []
        limits += [] if team.budget is None else [f"{team.budget} {self.rules.currency_for(team.budget)}"]
        if limits:
            sentences.append(f"A squad of your own may have up to {listed(limits)}.")
        kinds = self.rules.store_kinds()
        if with_cards and (stores := [f"{kinds[name].label} {n}" for name, n in team.stores.items() if name in kinds]):
            sentences.append(f"It brings {listed(stores)}.")
        intro = paragraph(" ".join(sentences), self.width, lead=f"{team.name}." if team.name else "")
        members = team.members if with_cards else ()
        profiles = [Profile.at_the_start(member, place, self.rules) for member in members]
        cards = muster.table(team, place, self.width) if muster else self._cards(profiles)
        return [*kept(intro), *cards] if cards else intro

    def _cards(self, profiles: list[Profile]) -> list[Block]:
        return list(grid([profile.blocks for profile in profiles], 2, self.width, self.tallest, gap=8, framed=True))

    def _errors(self) -> list[Block]:
        errors = [
            problem.message
            for problem in check(self.edition.written, self.rules, self.cards, self.board)
            if problem.is_error
        ]
        return checklist(errors, self.width)
