"""The setup sheet: what players need in order to lay a mission out on a real table."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from PySide6.QtGui import QPainter

from app.printing.blocks import Block, Cell, grid, hanging, height_of, kept, spaced
from app.printing.forces import Profile
from app.printing.legend import legend
from app.printing.maps import LEGIBLE, Map, symbol
from app.printing.masthead import masthead
from app.printing.pages import Pages
from app.printing.paper import Paper
from app.printing.text import ASIDE, NAME, SMALL, heading, paragraph, prose, section, unbroken
from core.board.board import Board
from core.board.layout import Terminal
from core.files.writing import write_atomically
from core.mission.checks import check
from core.mission.glossary import Glossary
from core.mission.kinds import objective_number, objective_sentence, objective_terms
from core.mission.model import Mission, Team
from core.mission.rules import MissionRules
from core.mission.scene import opening_scene
from core.mission.script_checks import REWARD_MOMENT
from core.mission.squads import staffed
from core.script.sentences import Sentences
from core.script.wording import counted, listed
from editor.drawing.colours import PAPER
from editor.drawing.fixtures import paint_terminal
from editor.drawing.shapes import pen, polygon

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
        self.pages = Pages(paper)
        self.width, self.tallest = self.pages.width, self.pages.height - _HEADING_ROOM
        self.map = Map(self.board, self.scene, self.width)

    def pdf(self) -> bytes:
        mission, pages = self.mission, self.pages
        title = " ".join(mission.title.split()) or "Untitled mission"
        pages.add(masthead(f"{self.rules.title} · {mission.mode} mission", title, mission.turn_limit, self.width))
        pages.add(self._orders())
        enlargements = self._add_map()
        pages.add(section("Special rules", self.width, self._special_rules()))
        pages.add(section("Terminals", self.width, self._terminals()))
        pages.add(section(self.rules.opposition_title, self.width, self._opposition()))
        for place, team in enumerate(staffed(mission, self.rules, self.cards).teams):
            pages.add(section("Team", self.width, self._team(team, place)))
        pages.add(section("Still to fix", self.width, self._errors()))
        pages.add(enlargements)
        notice = f"Made with Breachplan, an unofficial tool, not endorsed by the makers of {self.rules.title}."
        return pages.pdf(title, notice)

    def _orders(self) -> Iterator[Block]:
        cells: list[Cell] = [self._briefing] if self.mission.briefing.strip() else []
        cells.append(self._objectives)
        return grid(cells, len(cells), self.width, _TALLEST_COLUMNS, gap=10)

    def _briefing(self, width: float) -> list[Block]:
        return [*heading("Briefing", width), *prose(self.mission.briefing, width)]

    def _objectives(self, width: float) -> list[Block]:
        blocks = heading("Objectives", width)
        for objective in self.mission.objectives:
            sentence = objective_number(objective, self.mission)
            sentence += objective_sentence(objective, self.glossary, self.rules.objective_kinds)
            terms = objective_terms(objective, self.glossary)
            blocks += hanging(_paint_tick_box, 14, paragraph(sentence + f" ({terms})" * bool(terms), width - 14))
        if not self.mission.objectives:
            return blocks + paragraph("None has been set.", width, ASIDE)
        limit = self.mission.turn_limit
        deadline = f" by the end of turn {limit}" if limit else ""
        which = " that is not optional" * any(objective.optional for objective in self.mission.objectives)
        points = " Failing that, the higher score wins." * (self.mission.mode == "skirmish")
        return blocks + spaced(3, paragraph(f"To win, meet every objective{which}{deadline}.{points}", width, ASIDE))

    def _special_rules(self) -> list[Block]:
        """The options that are set, the triggers and the rewards, each as a sentence."""
        sentences = Sentences(self.rules.vocabulary, self.glossary.name, on_card=False)
        rules = self.rules.options.of(self.mission.options).sentences()
        rules += [f"{rule.name}. " * bool(rule.name) + sentences.rule(rule) for rule in self.mission.triggers]
        for objective in self.mission.objectives:
            if objective.reward:
                name = self.glossary.name("objective", objective.id)
                rules.append(f"Reward for {name}: {sentences.effects(objective.reward, REWARD_MOMENT)}.")
        return [block for rule in rules for block in spaced(3, paragraph(rule, self.width))]

    def _add_map(self) -> list[Block]:
        """Adds the map and its legend. If it is too small to read, returns enlargements of its parts."""
        whole, pages = self.map.bounds, self.pages
        if whole.isEmpty():
            pages.add(section("Map", self.width, paragraph("No rooms have been drawn.", self.width, ASIDE)))
            return []
        entries = [entry.blocks for entry in legend(self.mission.board, self.scene, self.rules)]
        key = spaced(8, list(grid(entries, 3, self.width, self.tallest, gap=4)))
        beside = min(height_of(key), self.pages.height / 4) + 10
        scale = self.map.scale(whole, pages.height - beside)
        squeezed = self.map.scale(whole, pages.room_left - beside)
        # A map shares the briefing's page unless that makes it illegible. One that is so anyway may shrink a little.
        if squeezed >= (LEGIBLE if scale >= LEGIBLE else scale * _LEAST_MAP):
            scale = squeezed
        pages.add([*spaced(8, [self.map.block(whole, scale)]), *key])
        if scale >= LEGIBLE:
            return []
        pages.add(spaced(8, paragraph("The last pages show this map in parts, enlarged.", self.width, ASIDE)))
        return [
            block
            for name, part in self.map.legible_parts(self.tallest)
            for block in section(f"Map: {name}", self.width, [self.map.block(part, self.map.scale(part, self.tallest))])
        ]

    def _opposition(self) -> list[Block]:
        groups = enumerate(self.mission.opposition)
        return self._cards([Profile.of_opposition(group, number, self.board, self.cards) for number, group in groups])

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
        return [line for text in errors for line in hanging(_paint_tick_box, 14, paragraph(text, self.width - 14))]


def _paint_tick_box(painter: QPainter) -> None:
    painter.translate(0.4, 2.8)
    painter.setPen(pen(PAPER.text, 0.8))
    painter.drawPolygon(polygon((0, 0), (7.6, 0), (7.6, 5.4), (5.4, 7.6), (0, 7.6)))
