"""Writes a Human Interface mission into a generated building."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from core.mission.model import Mission, Team
from core.play.plotting.plotter import Fittings, Plotter, Style
from core.play.plotting.site import Site
from core.play.plotting.whim import Whim
from core.rules.human_interface.checks.box_checks import pieces_owned
from core.rules.human_interface.plotting.garrison import Garrison
from core.rules.human_interface.plotting.plot import CREW, Plot
from core.rules.human_interface.plotting.styles import STYLES
from core.rules.human_interface.plotting.telling import told
from core.rules.human_interface.plotting.twists import TWISTS

_STEPS_A_TURN = 7
_TURNS_TO_SPARE = 6
"""In the easiest version."""


class HumanInterfacePlotter(Plotter):
    styles: ClassVar[Mapping[str, Style]] = {name: style for name, (style, _) in STYLES.items()}

    def fittings(self) -> Fittings:
        return Fittings(pieces_owned("doors", self.rules.cards), pieces_owned("security_terminals", self.rules.cards))

    def versions(self, site: Site, style: str, whim: Whim) -> Sequence[Mission]:
        members = self.rules.standard_team
        plot = Plot(site, self.rules.cards, len(members), whim)
        _, write = STYLES[style]
        write(plot)
        whim.pick(TWISTS)(plot)
        garrison = Garrison(plot)
        telling = told(plot, style, garrison)
        mission = Mission(
            ruleset=self.rules.id,
            title=telling.title,
            endings=telling.endings,
            board=site.building.layout.but(markers=plot.markers),
            teams=(Team(id=CREW, name="Borg Squad", members=members),),
            neutrals=tuple(plot.neutrals),
            objectives=tuple(plot.objectives),
            triggers=tuple(plot.triggers),
        )
        turns = site.steps(*plot.route) // _STEPS_A_TURN + plot.turns_of_work + _TURNS_TO_SPARE
        return [
            mission.but(
                briefing=telling.briefing(with_heavies=pressure.heavies > 0),
                turn_limit=turns - pressure.turns_cut,
                opposition=tuple(garrison.opposition(pressure)),
                board=mission.board.but(terminals=garrison.terminals(pressure)),
            )
            for pressure in garrison.pressures()
        ]
