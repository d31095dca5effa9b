"""What the markers on the board are, and the special rules that are known to concern them."""

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from core.board.layout import Marker
from core.board.squares import Square
from core.mission.model import Mission
from core.mission.scene import Scene
from core.play.presentation.previews import Remark
from core.play.ruleset import Ruleset
from core.script.sentences import Sentences
from core.script.wording import sentence_case

if TYPE_CHECKING:
    from app.printing.edition import Edition


class Legend:
    """It tells no more than the players' version of the printed sheet does."""

    def __init__(self, mission: Mission, rules: Ruleset) -> None:
        self._mission, self._rules = mission, rules
        self._marked = {marker.at for marker in mission.board.markers if marker.kind != "start"}

    def at(self, square: Square, scene: Scene) -> Iterator[Remark]:
        for marker in self._edition.mission.board.markers if square in self._marked else ():
            if marker.at == square and marker.id not in scene.lifted_markers:
                yield Remark(self._words_for(marker))
                if marker.id not in scene.secured_markers:
                    yield from map(Remark, self._rules_about(marker))

    @cached_property
    def _edition(self) -> "Edition":
        from app.printing.edition import Edition

        return Edition(self._mission, self._rules, for_players=True)

    def _words_for(self, marker: Marker) -> str:
        kind = self._rules.marker_kinds.get(marker.kind)
        name = sentence_case(marker.name or f"{kind.label if kind else marker.kind} {marker.tag}".strip())
        return f"{name}. {kind.meaning}" if kind and marker.kind != "token" else f"{name}."

    def _rules_about(self, marker: Marker) -> Iterator[str]:
        """Their stories are kept for when they happen."""
        sentences = Sentences(self._rules.vocabulary, self._edition.glossary.name, on_card=False)
        for rule in (known.source for known in self._edition.known_rules if known.source.marker == marker.id):
            if effects := tuple(effect for effect in rule.do if effect.verb not in ("story", "choice")):
                yield sentences.rule(rule.but(do=effects))
