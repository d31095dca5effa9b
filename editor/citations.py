"""Which objectives and triggers name a thing."""

from collections import Counter

from core.mission.model import Mission
from core.mission.rules import MissionRules
from core.script.wording import listed as in_words
from editor.edits.citable import CITED_AS
from editor.edits.references import references
from editor.edits.things import Thing, listed
from editor.naming import how_many


def can_be_cited(thing: Thing) -> bool:
    return thing.part in CITED_AS


def citing(mission: Mission, thing: Thing, rules: MissionRules) -> list[Thing]:
    """Those that name it. A tile goes by the name of its room."""
    record = listed(mission, thing.part)[thing.index]
    cited = CITED_AS[thing.part], record.area_id if thing.part == "tiles" else record.id
    users = (user for user, noun, name in references(mission, rules) if (noun, name) == cited)
    return [user for user in dict.fromkeys(users) if user.part in ("objectives", "triggers")]


def loose_ends(mission: Mission, thing: Thing, rules: MissionRules) -> str:
    """What to tell someone who removes the thing. It is empty if nothing names it."""
    parts = Counter(user.part for user in citing(mission, thing, rules))
    users = in_words([how_many(count, part) for part, count in parts.items()])
    return f"It is still named by {users}: see Problems." if users else ""
