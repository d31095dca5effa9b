"""A whole campaign as one book."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainter

from app.printing.blocks import Block, hanging, kept, spaced
from app.printing.cover import cover
from app.printing.edition import Edition
from app.printing.masthead import masthead
from app.printing.pages import Pages
from app.printing.paper import Order
from app.printing.printout import Printout, notice, one_line
from app.printing.sheet import Sheet, Surroundings
from app.printing.special_rules import Step, bulleted
from app.printing.story_map import Ends, StoryMap
from app.printing.text import ASIDE, BODY, SMALL, SUBHEADING, paragraph, prose, section
from campaign.design.model import Chapter, Design, Link, Requirement
from campaign.design.progress import Progress, reading_order
from campaign.design.wording import is_secret, requirement_words, reward_words
from core.board.work import Work
from core.files.errors import RefusedError
from core.mission.features import Feature
from core.play.ruleset import Ruleset
from core.script.wording import counted, listed, single_stops
from editor.drawing.colours import PAPER
from editor.drawing.fonts import BLACK
from editor.drawing.shapes import pen

# No id begins with a space.
_STORY, _RULES, _ENDINGS = " story", " rules", " endings"
_PLAYED_AGAIN = "A game that is not won, and follows no arrow, is played again."
_STOP = "Stop here. Turn this page only when whoever holds the full version sends you to this mission."
_ASK = "Whoever holds the full version will tell you what follows."
_ENTRY = replace(BODY, leading=16)
_NUMBER = replace(BODY.lettering, weight=BLACK)


def booklet(design: Design, rules: Ruleset, order: Order, reached: Collection[str] | None = None) -> Work[Printout]:
    """`reached` are the chapters that a campaign under way has come to. Its players' version has no others."""
    return _Booklet(design, rules, order, reached).lay_out()


class _Booklet:
    def __init__(self, design: Design, rules: Ruleset, order: Order, reached: Collection[str] | None) -> None:
        self._design, self._rules, self._for_players = design, rules, order.for_players
        self._title, self._chapters = one_line(design.title, "Untitled campaign"), reading_order(design)
        self._numbers = {chapter.id: number for number, chapter in enumerate(self._chapters, 1)}
        self._titles = {stop.id: one_line(stop.title, "Untitled") for stop in design.stops}
        self._opening = Progress.at_the_start(design).open
        self._sealed = set(self._numbers).difference(self._opening, reached or ()) if order.for_players else set()
        """The chapters that its readers have yet to come to."""
        self._titles |= {chapter: f"Mission {self._numbers[chapter]} (sealed)" for chapter in self._sealed}
        if reached is not None:
            self._chapters = [chapter for chapter in self._chapters if chapter.id not in self._sealed]
        self._pages = Pages(order)
        self._width = self._pages.width

    def lay_out(self) -> Work[Printout]:
        if not self._chapters:
            raise RefusedError(f"“{self._title}” has no missions yet, so there is no booklet to print.")
        self._add_front()
        for done, chapter in enumerate(self._chapters):
            yield done / len(self._chapters)
            self._add_chapter(chapter)
        if self._has_endings:
            self._begin("Endings", _ENDINGS, stamp="SECRET · ")
            for ending in self._design.endings:
                self._pages.anchors[ending.id] = self._pages.anchors[_ENDINGS]
                self._pages.add(spaced(14, kept(paragraph(self._titles[ending.id], self._width, SUBHEADING))))
                self._pages.add(prose(ending.story or "The campaign is over.", self._width))
        return self._pages.printout(self._title, notice(self._rules))

    @property
    def _has_endings(self) -> bool:
        return bool(self._design.endings) and not self._for_players

    def _edition(self, chapter: Chapter) -> Edition:
        return Edition(chapter.mission, self._rules, for_players=self._for_players)

    def _begin(self, title: str, anchor: str, stamp: str = "") -> None:
        self._pages.begin_part(stamp + self._title, bookmark=title, anchor=anchor)
        self._pages.add(masthead(ASIDE.lettering.elided(self._title, 380), title, None, self._width))

    def _add_front(self) -> None:
        pages, width = self._pages, self._width
        opening = [chapter for chapter in self._chapters if chapter.id in self._opening]
        self._add_cover(opening[0])
        self._begin("Contents", "")
        parts = [] if self._for_players else [("", "The story", _STORY)]
        parts.append(("", "Between missions", _RULES))
        parts += [(str(self._numbers[each.id]), self._titles[each.id], each.id) for each in self._chapters]
        if self._has_endings:
            parts.append(("", "Endings", _ENDINGS))
        pages.add(spaced(10, [line for part in parts for line in self._entry(*part)]))
        pages.add(section("Prologue", width, list(prose(self._design.story, width))))
        begin = f"Begin with {listed([self._titles[chapter.id] for chapter in opening], 'or')}."
        if self._for_players:
            pages.add(spaced(8, paragraph(begin, width)))
        else:
            self._begin("The story", _STORY)
            pages.add(spaced(8, paragraph(f"{begin} {_PLAYED_AGAIN}", width)))
            diagram = StoryMap(self._titles, self._numbers, self._terms(), pages)
            pages.add(spaced(12, list(diagram.blocks(max(pages.room_left - 13, pages.height / 2)))))
        self._begin("Between missions", _RULES)
        pages.add(self._house_rules())

    def _add_cover(self, first: Chapter) -> None:
        design, pages = self._design, self._pages
        kind = f"{design.mode} campaign" if Feature.CO_OP in self._rules.features else "campaign"
        kicker = f"A {kind} for {self._rules.title}{' · players’ version' if self._for_players else ''}"
        size = counted(len(self._numbers), "mission")
        byline = f"by {design.author} · {size}" if design.author.strip() else size
        pages.begin_part(self._title, bookmark="Cover")
        pages.add([cover(kicker, self._title, byline, self._edition(first), self._width, pages.height)])

    def _entry(self, number: str, title: str, anchor: str) -> list[Block]:
        width = self._width

        def paint(painter: QPainter) -> None:
            _NUMBER.draw(painter, number, QPointF(16, 8), PAPER.accent, anchor=1)
            _NUMBER.draw(painter, str(self._pages.anchors[anchor] + 1), QPointF(width, 8), PAPER.text, anchor=1)
            if (start := BODY.lettering.width(title) + 32) < width - 30:
                painter.setPen(pen(PAPER.muted, 0.6, dashes=(0.6, 2.6)))
                painter.drawLine(QLineF(start, 11, width - 22, 11))

        return [replace(line, leads_to=anchor) for line in hanging(paint, 26, paragraph(title, width - 56, _ENTRY))]

    def _house_rules(self) -> Iterator[Block]:
        design, rules, width, steps = self._design, self._rules, self._width, self._rules.campaign_steps
        budget = rules.starting_budget if design.budget is None else design.budget
        funds = f"Each team starts with {budget:,} {rules.currency_for(budget)}."
        yield from spaced(8, paragraph(f"{funds} {steps.caveat}", width))
        values, groups = steps.options.of(design.house_rules).model_dump(by_alias=True), dict[str, list[Block]]()
        for name, schema in steps.options.model_json_schema()["properties"].items():
            value = {"True": "yes", "False": "no"}.get(str(values[name]), values[name])
            lines = paragraph(schema["description"], width, SMALL, lead=f"{schema['title']}: {value}.")
            groups.setdefault(schema["group"], []).extend(spaced(3, lines))
        for title, lines in groups.items():
            yield from section(title, width, lines)

    def _words(self, when: Requirement, chapter: Chapter) -> str:
        return requirement_words(when, chapter.mission, self._rules, self._rules.cards)

    def _links_from(self, chapter: Chapter) -> list[Link]:
        return [link for link in self._design.links if link.after == chapter.id and link.unlocks in self._titles]

    def _terms(self) -> dict[Ends, list[str]]:
        terms: dict[Ends, list[str]] = {}
        for chapter in self._chapters:
            for link in self._links_from(chapter):
                terms.setdefault((link.after, link.unlocks), []).append(self._words(link.when, chapter))
        return terms

    def _add_chapter(self, chapter: Chapter) -> None:
        number, edition, pages, width = self._numbers[chapter.id], self._edition(chapter), self._pages, self._width
        if chapter.id in self._sealed:
            self._begin(self._titles[chapter.id], chapter.id)
            pages.add(spaced(8, paragraph(_STOP, width)))
            pages.begin_part(edition.title)
        else:
            pages.begin_part(edition.title, bookmark=f"{number}. {edition.title}", anchor=chapter.id)
        onward = [Step(_ASK)] if self._for_players else self._ways_on(chapter)
        afterwards = section("Afterwards", width, bulleted([*self._rewards(chapter), *onward], width))
        surroundings = Surroundings(spaced(8, list(prose(chapter.story, width))), afterwards)
        Sheet(edition, pages).add(f"Mission {number} · {chapter.mission.mode}", surroundings)

    def _rewards(self, chapter: Chapter) -> Iterator[Step]:
        for reward in chapter.rewards:
            if not (self._for_players and is_secret(reward.when, chapter.mission)):
                gift = reward_words(reward, self._rules, self._rules.cards)
                yield Step(f"the team gains {gift}, once.", lead=f"{self._words(reward.when, chapter)}:")

    def _ways_on(self, chapter: Chapter) -> Iterator[Step]:
        links = self._links_from(chapter)
        for link in links:
            yield Step(self._outcome(link), lead=f"{self._words(link.when, chapter)}:")
            yield from (Step(part, 2) for part in link.story.splitlines() if part.strip())
        if sum(not self._design.chapter(link.unlocks) for link in links) > 1:
            yield Step("If more than one ending fits, take the first.")
        if chapter.choice:
            yield Step("Of the missions that this opens, finishing one closes the others.")

    def _outcome(self, link: Link) -> str:
        target, title = self._design.chapter(link.unlocks), self._titles[link.unlocks]
        if target is None:
            return single_stops(f"the campaign ends. Read “{title}”.")
        opens = f"mission {self._numbers[target.id]}, {title}, opens"
        return f"{opens}, once all that lead to it are done." if target.needs_all else f"{opens}."
