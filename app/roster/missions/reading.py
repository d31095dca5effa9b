"""What there is to read: a mission's briefing, and the story so far."""

from collections.abc import Iterator

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QHBoxLayout, QWidget

from app.roster.results.lines import card, marked, priced, prose, stack
from campaign.charter import Charter
from campaign.design.model import Chapter
from campaign.design.wording import is_secret, requirement_words, reward_words
from campaign.history import History
from core.board.board import Board
from core.mission.features import Feature
from core.mission.glossary import Glossary
from core.mission.kinds import objective_sentence
from core.mission.model import Mission
from core.play.debrief import TeamDebrief
from core.script.wording import counted, paragraphs, signed
from editor.drawing.colours import Colours, current_colours
from editor.drawing.thumbnail import thumbnail
from editor.widgets.labels import section

_MAP = QSize(280, 190)
_MOST_LEGS = 40
_RESULTS = {
    "win": ("trophy", "good", "Won"),
    "loss": ("skull", "danger", "Lost"),
    "draw": ("scale-balance", "warning", "Drew"),
}


def briefing(chapter: Chapter, charter: Charter, history: History) -> QWidget:
    """Hidden objectives stay hidden."""
    mission, turn = chapter.mission, charter.rules.turn_word
    facts = [mission.mode.capitalize()] if Feature.CO_OP in charter.rules.features else []
    limit = mission.turn_limit or charter.rules.usual_turns
    facts += [counted(limit, turn) if limit else f"No {turn} limit"]
    prologue = history.design.story if not history.journey and history.design.chapter(chapter.id) else ""
    passages = [*_passage(prologue), *_passage(chapter.story)]
    passages += [section("Briefing"), *_passage(mission.briefing, role="")] if mission.briefing.strip() else []
    words = stack(
        prose(chapter.title, "title"),
        prose(" · ".join(facts), "muted"),
        *passages,
        *_objectives(mission, charter),
        spacing=8,
    )
    page = QWidget()
    row = QHBoxLayout(page)
    row.setContentsMargins(0, 0, 0, 0)
    row.setSpacing(18)
    row.addWidget(words, 1, Qt.AlignmentFlag.AlignTop)
    stakes = list(_stakes(chapter, charter))
    beside = stack(_Map(mission, charter), *[card(section("At stake"), *stakes)] if stakes else (), spacing=10)
    beside.setFixedWidth(_MAP.width())
    row.addWidget(beside, 0, Qt.AlignmentFlag.AlignTop)
    return page


def story_so_far(charter: Charter, history: History) -> QWidget:
    design = history.design
    legs = [leg for leg in history.journey if design.chapter(leg.game.chapter)]
    parts: list[QWidget] = []
    if ending := design.ending(history.progress.ending):
        won = sum(leg.game.seats[0].debrief.result == "win" for leg in legs)
        tally = prose(f"{counted(len(legs), 'game')} played, and {won} won.", "muted")
        parts += [card(section("The end"), prose(ending.title, "title"), *_passage(ending.story), tally)]
    elif not history.progress.open:
        parts += [marked("sign-direction-remove", "warning", "The design leads no further. Side jobs are still open.")]
    parts += [prose(charter.title, "heading" if ending else "title"), *_passage(design.story)]
    if earlier := len(legs[:-_MOST_LEGS]):
        parts += [prose(f"The history has {counted(earlier, 'earlier game')}.", "muted")]
    told = set()
    for leg in legs[-_MOST_LEGS:]:
        chapter, (glyph, colour, verb) = design.chapter(leg.game.chapter), _RESULTS[leg.game.seats[0].debrief.result]
        if chapter and chapter.id not in told:
            told.add(chapter.id)
            parts += _passage(chapter.story)
        parts += [marked(glyph, colour, f"{verb} {leg.game.title}", "muted")]
        parts += [passage for link in leg.followed for passage in _passage(link.story)]
    if not legs:
        parts += [prose("No mission has been played yet.", "muted")]
    return stack(*parts, spacing=10)


def _passage(text: str, role: str = "passage") -> list[QWidget]:
    return [prose(paragraph, role) for paragraph in paragraphs(text)]


def _objectives(mission: Mission, charter: Charter) -> Iterator[QWidget]:
    glossary = Glossary(mission, Board(mission.board), charter.cards)
    goals = [goal for goal in mission.objectives if not goal.hidden]
    victory = charter.rules.paperwork(charter.cards).victory(mission)
    if goals or victory:
        yield section("Objectives")
    for goal in goals:
        whose = f"{glossary.name('team', goal.team)}: " if goal.team else ""
        sentence = objective_sentence(goal, glossary, charter.rules.objective_kinds)
        yield marked("target", "objective", f"{whose}{sentence}{' (optional)' if goal.optional else ''}")
    if victory:
        yield prose(victory, "muted" if goals else "")


def _stakes(chapter: Chapter, charter: Charter) -> Iterator[QWidget]:
    draws = [TeamDebrief(result="draw")] if chapter.mission.mode == "skirmish" else []
    known = tuple(goal.id for goal in chapter.mission.objectives if not goal.hidden)
    outcomes = TeamDebrief(result="win"), *draws, TeamDebrief(result="loss", met=known)
    for line in dict.fromkeys(line for outcome in outcomes for line in charter.steps.pay(outcome)):
        yield priced(prose(line.reason), signed(line.amount))
    for reward in (reward for reward in chapter.rewards if not is_secret(reward.when, chapter.mission)):
        when = requirement_words(reward.when, chapter.mission, charter.rules, charter.cards)
        yield marked("gift-outline", "accent", f"{when}: {reward_words(reward, charter.rules, charter.cards)}")


class _Map(QWidget):
    def __init__(self, mission: Mission, charter: Charter) -> None:
        super().__init__()
        self.setFixedSize(_MAP)
        self.setAccessibleName(f"The map of {mission.title}")
        self._mission, self._charter = mission, charter
        self._drawn: tuple[Colours, QPixmap] | None = None

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = current_colours()
        if self._drawn is None or self._drawn[0] is not colours:
            size = _MAP * self.devicePixelRatioF()
            picture = thumbnail(self._mission, self._charter.cards, size, colours, self._charter.rules)
            self._drawn = colours, QPixmap.fromImage(picture)
        with QPainter(self) as painter:
            painter.drawPixmap(self.rect(), self._drawn[1])
