"""The last pages of a sheet, which are kept from some of the players or from all of them."""

from collections.abc import Callable, Iterator, Sequence

from app.printing.blocks import Block, kept, spaced
from app.printing.edition import Edition
from app.printing.masthead import masthead
from app.printing.objectives import Objectives
from app.printing.pages import Pages
from app.printing.secrecy import Share
from app.printing.special_rules import SpecialRule, Step, bulleted, rule_blocks
from app.printing.text import SUBHEADING, paragraph, prose, section
from core.script.wording import listed

_FOR_A_TEAM = "Give this page to that team before the game. Its rivals do not see it."
_FOR_NOBODY = "Cover all but the first list, and read each part only when that list says so."


class SecretPages:
    """`arrivals` gives the cards of the models that some rules bring on."""

    def __init__(
        self,
        edition: Edition,
        objectives: Objectives,
        arrivals: Callable[[Sequence[SpecialRule]], list[Block]],
        pages: Pages,
    ) -> None:
        self._title, self._mission, self._secrecy = edition.title, edition.written, edition.secrecy
        self._objectives, self._arrivals = objectives, arrivals
        self._pages, self._width = pages, pages.width

    def add(self, sequel: Sequence[Block]) -> None:
        """`sequel` is what a campaign has to say once the game is over."""
        teams = {team.id: team for team in self._mission.teams}
        for team, share in self._secrecy.of_team.items():
            if share.objectives:
                self._begin(f"For {teams[team].title} only", _FOR_A_TEAM)
                self._add_share(share, [rule.name for rule in share.rules])
        sealed, endings = self._secrecy.sealed, list(self._endings())
        if sealed.objectives or sealed.rules or endings or sequel:
            self._begin("Do not read ahead", _FOR_NOBODY, runs_on=bool(sequel) and self._mission.mode != "skirmish")
            closing = ["its ending"] * bool(endings) + ["“Afterwards”"] * bool(sequel)
            cues = [*self._cues(sealed), *([f"When the game is over: read {listed(closing)}."] if closing else [])]
            self._add_section("When to read", bulleted(map(Step, cues), self._width))
            self._add_share(sealed, [f"Secret {n}: {rule.name}" for n, rule in enumerate(sealed.rules, 1)])
            self._add_section("Endings", endings)
            self._pages.add(sequel)

    def _begin(self, readers: str, advice: str, *, runs_on: bool = False) -> None:
        self._pages.begin_part(f"SECRET · {self._title}", bookmark=readers, nested=True, runs_on=runs_on)
        self._pages.add(masthead(readers, "Secret", None, self._width))
        self._pages.add(spaced(8, paragraph(advice, self._width)))

    def _add_section(self, title: str, content: list[Block]) -> None:
        self._pages.add(section(title, self._width, content))

    def _add_share(self, share: Share, names: Sequence[str]) -> None:
        self._add_section("Hidden objectives", self._objectives.checklist(share.objectives, self._width))
        rules = zip(names, share.rules, strict=True)
        blocks = [block for name, rule in rules for block in rule_blocks(name, rule.opening, rule.steps, self._width)]
        self._add_section("Secret rules", blocks + self._arrivals(share.rules))
        known = self._secrecy.markers_known_only_to(share)
        lines = [Step(f"At {m.at}: {m.name}.") for m in self._mission.board.markers if m.name and m.id in known]
        self._add_section("What the markers are", bulleted(lines, self._width))

    def _cues(self, share: Share) -> Iterator[str]:
        for objective in share.objectives:
            if cue := self._objectives.cue(objective):
                yield f"{cue} read objective {self._objectives.number(objective)}."
        for number, rule in enumerate(share.rules, 1):
            yield f"{rule.opening if rule.steps else 'Before the game:'} read secret {number}."

    def _endings(self) -> Iterator[Block]:
        endings, team = self._mission.endings, self._mission.first_team.title
        whose = f" for {team}" if self._mission.mode == "skirmish" else ""
        for name, text in (
            (f"Victory{whose}", endings.win),
            (f"Defeat{whose}", endings.loss),
            ("A draw", endings.draw),
        ):
            if text.strip():
                yield from spaced(7, kept(paragraph(name, self._width, SUBHEADING)))
                yield from prose(text, self._width)
