"""Sound files with something in every part, written by the product. They are the same in every run."""

import os
from base64 import b64encode
from contextlib import contextmanager
from datetime import datetime
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from PySide6.QtGui import QImage

from app.bundling import share_design, share_mission
from app.missions import open_mission
from app.printing.map_files import write_map
from campaign.design.file import design_contents
from campaign.design.model import Chapter, Design, Ending, Link, Requirement, Reward
from campaign.exchange import export_campaign
from campaign.format import DESIGN_FORMAT
from campaign.quotes import Override
from core.content.cards import ItemCard
from core.content.pack import PACK_FORMAT
from core.files.zips import Zip, zipped
from core.library.sheets.exporting import export_cards
from core.mission.file import mission_bytes, read_mission, shipped_missions
from core.mission.model import Note
from core.play.sitting import Sitting
from core.play.snapshots import SaveWriter, Snapshot
from core.rules.registry import find_ruleset
from editor.drawing.images import encoded
from tests.campaign.files import first_version, sql
from tests.campaign.heist import send, told
from tests.campaign.seasons import play_a_season
from tests.core.play.sittings import play
from tests.dice_games import DICE_GAMES, missions_of
from tests.soak import missions, skirmishes

PACK = "extra"


@contextmanager
def _workshop():
    """A folder to write in, with no pack of the user's, no clock and no chance."""
    luck = Random(0)
    with (
        TemporaryDirectory() as folder,
        patch.dict(os.environ, BREACHPLAN_HOME=folder),
        patch("secrets.token_hex", lambda size: luck.randbytes(size).hex()),
        patch("campaign.ledger.datetime", **{"now.return_value": datetime(2030, 1, 2)}),
    ):
        yield Path(folder)


@cache
def picture(form="png"):
    image = QImage(24, 16, QImage.Format.Format_RGB32)
    image.fill(0x336699)
    return encoded(image, form.encode())


@cache
def mission(game, number):
    """One of the soak's, which are small and between them use every rule. Number 0 is a shipped one."""
    if game in DICE_GAMES:
        plain = skirmishes.skirmish(find_ruleset(game), number, missions_of(game).random_team)
    else:
        plain = missions.mission(number)
    backdrop = {"size": [6.0, 4.0], "offset": [1, 1], "picture": b64encode(picture()).decode()}
    return plain.but(
        author="Zoë",
        briefing="Get in.\n\nGet out.",
        endings={"win": "Home.", "loss": "Caught."},
        notes=[{"text": "Too dark?", "at": "B2", "turn": 1}],
        board=plain.board.but(labels=[{"at": "B2", "text": "Dock"}], backdrop=backdrop),
    )


@cache
def pack(game, number):
    """It gives anew some of the cards that the mission of that number uses, copies others, and has a deck."""
    luck, cards, used = Random(number), find_ruleset(game).cards, mission_bytes(mission(game, number)).decode()
    given = [card.to_json() for card in cards if f'"{card.id}"' in used]
    given = luck.sample(given, min(5, len(given))) + [card.to_json() for card in luck.sample(list(cards), 3)]
    entries = {card["id"]: {name: value for name, value in card.items() if name != "sources"} for card in given}
    first, *_, last = entries = [card | {"origins": {"name": "owner"}} for card in entries.values()]
    first["picture"] = b64encode(picture()).decode()
    decks = [deck.to_json() for deck in cards.decks.values()]
    contents = {"title": "Extra", "ruleset": game, "cards": [*entries, last | {"id": "my-own"}]}
    return PACK_FORMAT.to_bytes(contents | {"decks": luck.sample(decks, min(1, len(decks)))})


@cache
def design(game):
    rules, first = find_ruleset(game), read_mission(shipped_missions(game)[0])
    prize = Reward(id="prize", money=50, items=[rules.cards.of(ItemCard)[0].id])
    chapters = [
        Chapter(id="in", mission=first, opening=True, choice=True, rewards=[prize], story="Go.", at=(0, 0)),
        Chapter(id="on", mission=mission(game, 1), needs_all=True, source="on.mission.json"),
    ]
    setback = Requirement(results=["loss"], missed=[goal.id for goal in first.objectives[:1]])
    links = [Link(after="in", unlocks="on", when=setback, story="Run."), Link(after="in", unlocks="end")]
    return Design(
        ruleset=game,
        title="The Long Way",
        story="It began.",
        mode=first.mode,
        budget=900,
        house_rules=rules.campaign_steps.options.of({}).model_dump(by_alias=True),
        chapters=chapters,
        endings=[Ending(id="end", title="Away", story="Gone.")],
        links=[*links, Link(after="on", unlocks="end")],
    )


def design_file(game):
    return DESIGN_FORMAT.to_bytes(design_contents(design(game)))


@cache
def save(game, number):
    """Some way in, with a note and a branch."""
    sitting = Sitting.new(find_ruleset(game).prepare(mission(game, number)), number)
    play(sitting, 10)
    sitting.timeline.go_to(sitting.timeline.previous_stop or 0)
    play(sitting, 3, "random")
    sitting.notes = (Note(text="Here", turn=1),)
    return SaveWriter(sitting.game.scenario).to_bytes(Snapshot.of(sitting))


@cache
def campaign(game):
    """The database and its export."""
    with _workshop() as folder:
        rules, path = find_ruleset(game), folder / "crew.campaign"
        kept = play_a_season(path, rules, seed=1, games=int(bool(rules.campaign_steps.interlude_title)))
        (folder / "way.design.json").write_bytes(design_file(game))
        kept.updates.take(kept.updates.design_in(folder / "way.design.json"))
        team, freely = kept.team(), Override(price=1, break_rules=True, reason="A gift")
        kept.add_team("Żółwie", 200)
        kept.save_loadout("Spare", [item := rules.cards.of(ItemCard)[0].id])
        sortie = send(kept, "in")
        kept.games.record(sortie, told(kept, sortie, "loss", loot=[item]), save(game, 1))
        team.describe(team.roster().members[0].id, player="Zoë", notes="Brave", portrait=picture())
        team.sell(team.buy(item, override=freely))
        team.undo()
        export_campaign(kept, folder / "crew.campaign.json")
        # alembic makes indexes in no fixed order, which would move the pages about.
        for name, making in sql(path, "SELECT name, sql FROM sqlite_schema WHERE sql LIKE 'CREATE INDEX%' ORDER BY 1"):
            sql(path, f"DROP INDEX {name}", making)
        sql(path, "VACUUM")
        return path.read_bytes(), (folder / "crew.campaign.json").read_bytes()


@cache
def oldest_campaign():
    """It is upgraded as it is opened."""
    with _workshop() as folder:
        return first_version(folder / "old.campaign").read_bytes()


@cache
def bundle(game, *, of_a_design):
    with _workshop() as folder:
        (folder / f"{PACK}.pack.json").write_bytes(pack(game, 1))
        (path := folder / "one.mission.json").write_bytes(mission_bytes(needy := mission(game, 1).but(packs=[PACK])))
        if of_a_design:
            first, second = design(game).chapters
            share_design(design(game).but(chapters=[first, second.but(mission=needy)]), folder, folder / "out.bundle")
        else:
            share_mission(*open_mission(path), folder / "out.bundle")
        return (folder / "out.bundle").read_bytes()


@cache
def sheet(game, kind, suffix):
    with _workshop() as folder:
        export_cards(find_ruleset(game), kind, path := folder / f"cards{suffix}")
        if suffix == ".csv":
            return path.read_bytes()
        book = Zip(path.read_bytes(), path, 1)
        return zipped({name: book.read(name, 1) for name in book.names if name != "docProps/core.xml"})


@cache
def exported_map(game, number, suffix):
    with _workshop() as folder:
        write_map(mission(game, number), find_ruleset(game), path := folder / f"map{suffix}", pixels=8)
        return path.read_bytes()


def as_pack(*cards):
    return PACK_FORMAT.to_bytes({"cards": list(cards)})
