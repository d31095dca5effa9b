"""Opens a mission or a design together with the game that it is for, and with its custom cards in force."""

from pathlib import Path
from typing import TYPE_CHECKING

from core.mission.file import read_mission
from core.mission.model import Mission
from core.mission.packs import wanted_by, with_packs
from core.play.ruleset import Ruleset
from core.rules.registry import find_ruleset

if TYPE_CHECKING:
    from campaign.design.model import Design


def open_mission(path: Path) -> tuple[Mission, Ruleset]:
    mission = read_mission(path)
    return mission, rules_for(mission, path)


def open_design(path: Path) -> tuple["Design", Ruleset]:
    from campaign.design.file import read_design, refreshed
    from campaign.design.packs import with_packs_of

    design = read_design(path)
    design = design.but(chapters=[refreshed(chapter, path.parent) for chapter in design.chapters])
    return design, with_packs_of(design, find_ruleset(design.ruleset, str(path)), path)


def rules_in_force(ruleset_id: str) -> Ruleset:
    """With the user's own packs, and no mission's."""
    return with_packs(find_ruleset(ruleset_id), {})


def rules_for(mission: Mission, path: Path) -> Ruleset:
    return with_packs(find_ruleset(mission.ruleset, str(path)), wanted_by(mission, path))
