"""The setup sheet: what players need in order to lay a mission out on a real table."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from app.printing.blocks import Block, Cell, grid, hanging, height_of, kept, spaced
from app.printing.forces import Profile
from app.printing.legend import legend
from app.printing.maps import LEGIBLE, Map, symbol
from app.printing.masthead import masthead
from app.printing.objectives import Objectives, checklist
from app.printing.pages import Pages
from app.printing.paper import Paper
from app.printing.secrecy import Secrecy
from app.printing.secret_pages import SecretPages
from app.printing.special_rules import SpecialRule, Step, rule_blocks, special_rules
from app.printing.text import ASIDE, NAME, SMALL, heading, paragraph, prose, section, unbroken
from core.board.board import Board
from core.board.layout import Terminal
from core.files.writing import write_atomically
from core.mission.checks import check
from core.mission.glossary import Glossary
from core.mission.model import Mission, Team
from core.mission.rules import MissionRules
from core.mission.scene import opening_scene
from core.mission.squads import staffed
from core.script.wording import counted, listed
from editor.drawing.fixtures import paint_terminal

__all__ = ["Paper", "export_sheet"]

_TALLEST_COLUMNS = 260
"""Past this, a briefing reads better across the page than beside the objectives."""
_HEADING_ROOM = 80
"""What a block must leave of a page for the headings that are tied to it."""
_LEAST_MAP = 0.6


def export_sheet(mission: Mission, ruleset: MissionRules, path: Path, paper: Paper = Paper.A4) -> None:
    """Needs a `QGuiApplication`. Any mission prints, finished or not. Raises `UnwritableError`."""
    write_atomically(path, _Sheet(mission, ruleset, paper).pdf())


class _Sheet:
    def __init__(self, mission: Mission, rules: MissionRules, paper: Paper) -> None:
        self.mission, self.rules, self.cards = mission, rules, rules.cards
        self.board = Board(mission.board)
        self.glossary = Glossary(mission, self.board, self.cards)
        self.scene = opening_scene(mission, self.cards)
        self.objectives = Objectives(mission, self.glossary, rules)
        self.secrecy = Secrecy(mission, rules, special_rules(mission, self.glossary, rules))
        self.pages = Pages(paper)
        self.width, self.tallest = self.pages.width, self.pages.height - _HEADING_ROOM
        self.map = Map(self.board, self.scene, mission.team_ids, self.width)

    def pdf(self) -> bytes:
        mission, pages = self.mission, self.pages
        title = " ".join(mission.title.split()) or "Untitled mission"
        kicker = f"{self.rules.title} · {mission.mode} mission"
        pages.add(masthead(kicker, title, mission.turn_limit, self.width, mission.author))
        pages.add(self._orders())
        enlargements = self._add_map()
        pages.add(section("Special rules", self.width, self._special_rules()))
        pages.add(section("Terminals", self.width, self._terminals()))
        pages.add(section(self.rules.opposition_title, self.width, self._opposition()))
        neutrals = [Profile.of_neutral(neutral, self.board, self.cards) for neutral in mission.neutrals]
        pages.add(section("Neutral models", self.width, self._cards(neutrals)))
        for place, team in enumerate(staffed(mission, self.rules, self.cards).teams):
            pages.add(section("Team", self.width, self._team(team, place)))
        pages.add(section("Still to fix", self.width, self._errors()))
        pages.add(enlargements)
        SecretPages(
            mission, self.secrecy, self.objectives, lambda rules: self._cards(self._arrivals(rules)), pages
        ).add()
        notice = f"Made with Breachplan, an unofficial tool, not endorsed by the makers of {self.rules.title}."
        return pages.pdf(title, notice)

    def _orders(self) -> Iterator[Block]:
        cells: list[Cell] = [self._briefing] if self.mission.briefing.strip() else []
        cells.append(self._objectives)
        return grid(cells, len(cells), self.width, _TALLEST_COLUMNS, gap=10)

    def _briefing(self, width: float) -> list[Block]:
        return [*heading("Briefing", width), *prose(self.mission.briefing, width)]

    def _objectives(self, width: float) -> list[Block]:
        known = self.objectives.checklist(self.secrecy.shared.objectives, width)
        return [*heading("Objectives", width), *known, *self.objectives.small_print(width)]

    def _special_rules(self) -> list[Block]:
        options = [Step(sentence) for sentence in self.rules.options.of(self.mission.options).sentences()]
        blocks = rule_blocks("Options", "", options, self.width) if options else []
        for rule in self.secrecy.shared.rules:
            blocks += rule_blocks(rule.name, rule.opening, rule.steps, self.width)
        return blocks

    def _add_map(self) -> list[Block]:
        """Adds the map and its legend. If it is too small to read, returns enlargements of its parts."""
        whole, pages = self.map.bounds, self.pages
        if whole.isEmpty():
            pages.add(section("Map", self.width, paragraph("No rooms have been drawn.", self.width, ASIDE)))
            return []
        entries = [entry.blocks for entry in legend(self.mission, self.scene, self.rules)]
        key = spaced(8, list(grid(entries, 3, self.width, self.tallest, gap=4)))
        beside = min(height_of(key), self.pages.height / 4) + 10
        scale = self.map.scale(whole, pages.height - beside)
        squeezed = self.map.scale(whole, pages.room_left - beside)
        # A map shares the briefing's page unless that makes it illegible. One that is so anyway may shrink a little.
        if squeezed >= (LEGIBLE if scale >= LEGIBLE else scale * _LEAST_MAP):
            scale = squeezed
        pages.add([*spaced(8, [self.map.block(whole, scale)]), *key])
        for label in self.map.unclear_labels(scale):
            pages.add(spaced(4, paragraph(label.text, self.width, SMALL, lead=f"Written at {label.at}:")))
        if scale >= LEGIBLE:
            return []
        pages.add(spaced(8, paragraph("Later pages show this map in parts, enlarged.", self.width, ASIDE)))
        return [
            block
            for name, part in self.map.legible_parts(self.tallest)
            for block in section(f"Map: {name}", self.width, [self.map.block(part, self.map.scale(part, self.tallest))])
        ]

    def _opposition(self) -> list[Block]:
        groups = enumerate(self.mission.opposition)
        profiles = [Profile.of_opposition(group, number, self.board, self.cards) for number, group in groups]
        return self._cards(profiles + self._arrivals(self.secrecy.shared.rules))

    def _arrivals(self, rules: Sequence[SpecialRule]) -> list[Profile]:
        """Models of no group have their card's own equipment, so a group's card of the same name would not do."""
        bringers: dict[str, dict[str, None]] = {}
        for rule in rules:
            for effect in rule.source.effects():
                if effect.verb == "spawn" and effect.card:
                    bringers.setdefault(effect.card, {})[rule.name] = None
        return [Profile.of_arrival(card, list(names), self.cards) for card, names in bringers.items()]

    def _terminals(self) -> list[Block]:
        cells = [partial(self._terminal, terminal) for terminal in self.mission.board.terminals]
        return list(grid(cells, 2, self.width, self.tallest, gap=8, framed=True))

    def _terminal(self, terminal: Terminal, width: float) -> list[Block]:
        board, width = self.board, width - 30
        blocks = paragraph(terminal.title if terminal.number else "Basic terminal", width, NAME)
        blocks += paragraph(f"At {board.place_name(terminal.at)}. Strength {terminal.strength}.", width, SMALL)
        doors = [door for door in board.layout.doors if terminal.number and door.terminal == terminal.number]
        for lead, locked in (("Locked doors:", True), ("Unlocked doors:", False)):
            if places := [unbroken(str(door.edges[0])) for door in doors if self.scene.doors[door.id].locked is locked]:
                blocks += paragraph(f"{listed(places)}.", width, SMALL, lead=lead)
        if zone := sorted(board.plan.areas[area].name for area in board.zone(terminal)):
            blocks += paragraph(f"{listed(zone)}.", width, SMALL, lead="Zone:")
        return hanging(symbol(partial(paint_terminal, number=terminal.number), 24), 30, blocks)

    def _team(self, team: Team, place: int) -> list[Block]:
        sentences = []
        if not any(listed_team.members for listed_team in self.mission.teams) and team.members:
            sentences.append("The mission names nobody, so the standard team is shown.")
        if starts := self.mission.board.markers_of("start", team.id):
            sentences.append(f"Set up at {listed([marker.at.name for marker in starts])}.")
        limits = [counted(team.size, "member")] if team.size else []
        limits += [] if team.budget is None else [f"{team.budget} {self.rules.currency}"]
        if limits:
            sentences.append(f"A squad of your own may have up to {listed(limits)}.")
        intro = paragraph(" ".join(sentences), self.width, lead=f"{team.name}." if team.name else "")
        cards = self._cards([Profile.of_member(member, place, self.cards) for member in team.members])
        return [*kept(intro), *cards] if cards else intro

    def _cards(self, profiles: list[Profile]) -> list[Block]:
        return list(grid([profile.blocks for profile in profiles], 2, self.width, self.tallest, gap=8, framed=True))

    def _errors(self) -> list[Block]:
        errors = [problem.message for problem in check(self.mission, self.rules, self.cards) if problem.is_error]
        return checklist(errors, self.width)
