"""What is read off a model and a crew when a game ends, by the engine or by hand."""

from collections.abc import Iterator

from core.content.catalogue import Catalogue
from core.mission.model import Team
from core.play.campaigning import Gauge
from core.rules.fallout_factions import stores
from core.rules.fallout_factions.cards import ChemCard
from core.rules.fallout_factions.state import Position
from core.script.wording import sentence_case

FATE = Gauge("fate", "Fate", 0, 2, ("Came through", "Fled", "Incapacitated"))
FATES = {"": 0, "fled": 1, "incapacitated": 2}

_NO_YES = "No", "Yes"
_PLACES = tuple(sentence_case(stores.location_name(place)) for place in (stores.WASTELAND, *stores.LOCATIONS))


def dose_gauge(chem: str) -> str:
    return f"doses-{chem}"


def tallies(team: Team, cards: Catalogue) -> Iterator[Gauge]:
    yield Gauge("location", "Location", 0, len(stores.LOCATIONS), _PLACES)
    yield Gauge("caps", "Caps found", 0, 999)
    yield Gauge("parts", "Parts found", 0, 999)
    yield Gauge("rummages", "Times Rummaged", 0, 99)
    yield Gauge("victims", "Enemies Incapacitated", 0, 99)
    yield Gauge("hacked", "Terminals hacked in the game", 0, 99)
    yield Gauge("scouted", "Scouting Points spent", 0, 99)
    yield Gauge("failed", "Failed a test", 0, 1, _NO_YES)
    yield Gauge("retreated", "Retreated", 0, 1, _NO_YES)
    held = stores.doses(team.stores, cards)
    for chem in cards.of(ChemCard):
        if chem.rare_roll:
            doses = held.get(chem.id, 0)
            yield Gauge(dose_gauge(chem.id), f"{chem.name} left", doses, stores.MOST_DOSES, aside=not doses)


def team_readings(position: Position, side: str) -> dict[str, int]:
    world, crew = position.world, position.world.crews[side]
    brought = position.setup.stores(side).get(stores.scouting(world.location), 0)
    rare = (chem.id for chem in position.cards.of(ChemCard) if chem.rare_roll)
    return {
        "location": world.location,
        "caps": crew.caps,
        "parts": crew.parts,
        "rummages": crew.rummages,
        "victims": sum(model.fate == "incapacitated" and model.side != side for model in position.models.values()),
        "hacked": len({terminal for progress in world.progress.values() for terminal in progress.hacked}),
        "scouted": max(0, brought - crew.scouting),
        "failed": int(crew.failed_a_test),
        "retreated": int(crew.retreated),
        **{dose_gauge(chem): crew.chems.get(chem, 0) for chem in rare},
    }
