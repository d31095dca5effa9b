"""Writes one of every kind of file, by the program's own writers."""

import shutil
import sys

from pydantic import BaseModel

from app.bundling import share_design, share_mission
from app.missions import open_mission
from app.printing.paper import Order
from app.qt import application
from app.shell.settings import Settings
from app.shell.window import Window
from campaign.design.file import write_design
from campaign.exchange import export_campaign
from campaign.quotes import Override
from campaign.store import Campaign
from core.board.board import Board
from core.content.pack import PACK_FORMAT
from core.content.shelf import SHELF_FORMAT, Shelf
from core.mission.file import write_mission
from core.mission.model import DEFAULT_RULESET, Note
from core.play.bots import DEFAULT_BOT, bot_answer
from core.play.decisions import Chance
from core.play.orders import Order as Reacting
from core.play.orders import Orders
from core.play.plan import Plan
from core.play.saves import write_snapshot
from core.play.sitting import Sitting
from core.play.snapshots import SaveWriter, Snapshot
from core.rules.registry import RULESETS
from tests.campaign.heist import correct, play, send, told
from tests.campaign.seasons import play_a_season
from tests.releases import documents

_PLAN = {
    "squads": {"crew": {"name": "Two", "members": [{"card": "morgan"}], "stores": {"parts": 1}}},
    "starts": {"crew": {"squares": ["B2"], "among": ["A1", "A2"]}},
    "options": {"looting": {"value": False, "instead_of": True}},
    "difficulty": 1,
    "seats": {"crew": DEFAULT_BOT},
    "seed": 3,
    "typed": True,
}


def write_files(folder):
    folder.mkdir(parents=True)
    design, missions, packs = documents.design(), [], [documents.pack(rules) for rules in RULESETS.values()]
    for pack in packs:
        PACK_FORMAT.write(folder / f"{pack.id}.pack.json", pack.saved())
        write_mission(documents.mission(pack.id), path := folder / f"{pack.id}.mission.json")
        mission, rules = open_mission(path)
        missions.append(mission)
        if pack.id == DEFAULT_RULESET:
            share_mission(mission, rules, folder / "mission.bundle")
        else:
            write_snapshot(folder / f"{pack.id}.game.json", Snapshot.of(_played(rules.prepare(mission), actions=6)))
            play_a_season(folder / f"{pack.id}.campaign", RULESETS[pack.id], seed=1, games=1)
    _refuse_gaps([design, *missions, *(pack.contents for pack in packs)], RULESETS[DEFAULT_RULESET], packs[0])
    write_design(design, folder / "job.design.json")
    share_design(design, folder, folder / "design.bundle")
    _write_a_campaign(folder, design)
    shelf = Shelf(order=["docks", "tides"], off=["tides"], target="docks")
    SHELF_FORMAT.write(folder / f"{DEFAULT_RULESET}.shelf.json", shelf.to_json())
    _write_settings(folder / "settings.json")
    for backups in [path for path in folder.iterdir() if path.is_dir()]:
        shutil.rmtree(backups)


def _played(scenario, actions):
    """On to a decision in the middle of an action, with a person in the first seat."""
    sitting = Sitting.new(scenario, seed=1)
    while not (_is_mid_action(sitting.game) and sitting.game.history().checkpoints[-1].actions >= actions):
        _step(sitting)
    return sitting


def _is_mid_action(game):
    return not isinstance(game.pending, Chance) and len(game.replies) > game.history().checkpoints[-1].replies


def _step(sitting):
    game = sitting.game
    if isinstance(game.pending, Chance):
        sitting.timeline.give(game.outcome_of(game.pending))
    else:
        sitting.timeline.note_stop()
        sitting.timeline.give(bot_answer(game, DEFAULT_BOT))


def _with_a_past(scenario):
    """It has a designer's change, a branch and a note, and has been taken back."""
    sitting = _played(scenario, actions=12)
    sitting.timeline.go_to(sitting.timeline.previous_stop)
    pile = sitting.game.designer.piles()[0]
    sitting.timeline.give(pile.stacked_with(min(pile.cards)))
    for _ in range(4):
        _step(sitting)
    sitting.timeline.go_to(sitting.timeline.previous_stop)
    sitting.typed, sitting.notes = True, (Note(text="Look here", at="B2", turn=1),)
    sitting.orders = Orders(reactions={"morgan": Reacting.AUTOMATIC}, steer_opposition=True)
    return sitting


def _write_a_campaign(folder, design):
    """Its ledger has most kinds of entry, and a game of it is under way."""
    path, rules, source = folder / "crew.campaign", RULESETS[DEFAULT_RULESET], folder / "job.design.json"
    campaign = Campaign.create(path, rules, 700, "Night Shift", design=design, design_path=source)
    team = campaign.team()
    lena, morgan, spare = team.hire("len-ka", "Léna"), team.hire("morgan"), team.hire("u-bolt")
    team.describe(lena, player="First seat", notes="Owes a favour.", portrait=documents.PORTRAIT)
    team.dismiss(spare)
    team.move(team.buy("my-kit"), morgan)
    team.sell(team.buy("baseball-bat", override=Override(price=1, reason="Found")))
    team.adjust(-20, "A fine")
    team.undo()
    campaign.save_loadout("Medic", ["my-kit"])
    campaign.add_team("Rivals", 300).set_retired(True)
    job = campaign.add_side_job(design.chapters[1].mission.but(title="A side job"))
    campaign.games.correct(play(campaign, job, "win").game.id, None)
    correct(campaign, play(campaign, "vault", "draw").game.id, "loss", morgan={"wounds": 2}, loot=["baseball-bat"])
    team.treat(morgan, campaign.charter().steps.treatments(team.roster().members[1].condition)[0].id)
    team.rest()
    sortie = send(campaign, "vault")
    scenario = campaign.rules.scenario(sortie.mission, sortie.cards, Board(sortie.mission.board))
    sitting = _with_a_past(scenario)
    replay = SaveWriter(scenario).to_bytes(Snapshot.of(_played(scenario, actions=1)))
    campaign.games.record(sortie, told(campaign, sortie, "win", met=["steal"], flags=["seen"]), replay)
    sitting.ticket = sortie.ticket.but(id="under-way", path=path.name)
    write_snapshot(folder / "crew.game.json", Snapshot.of(sitting))
    mission, rules = open_mission(folder / f"{DEFAULT_RULESET}.mission.json")
    write_snapshot(folder / f"{rules.id}.game.json", Snapshot.of(_played(rules.prepare(mission), actions=12)))
    export_campaign(campaign, folder / "crew.campaign.json")


def _write_settings(path):
    application(on_screen=False)
    window = Window(settings := Settings(path))
    window.close()
    order = Order(
        paper="letter", greyscale=True, for_players=True, square_mm=20, usual_square_mm=25, cards="all", backs=False
    )
    settings.change(theme="light", game="dice-tiers", printing=order, estimates=False, speed="slow")
    settings.change(recent=["crew.campaign"], toured=True)
    settings.remember_plan(f"{DEFAULT_RULESET}/The Vault", Plan.model_validate(_PLAN).to_json())


def _refuse_gaps(records, rules, pack):
    """A field that is never given could later be dropped unnoticed."""
    known, given = set(), set()
    records = [*records, pack.over(rules.cards, rules.card_kinds)["my-kit"].abilities]
    while records:
        if isinstance(record := records.pop(), tuple):
            records += record
        elif isinstance(record, BaseModel):
            for name in type(record).model_fields:
                owner = next(each for each in type(record).__mro__[::-1] if name in getattr(each, "model_fields", ()))
                known.add(field := f"{owner.__name__}.{name}")
                given |= {field} if getattr(record, name) is not None else set()
                records.append(getattr(record, name))
    if known - given:
        sys.exit(f"Give these a value in tests/releases/documents.py: {', '.join(sorted(known - given))}.")
