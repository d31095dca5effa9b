"""Every file that a release wrote still opens whole, and can still be used."""

import json
import shutil

import pytest

from app.missions import open_design, open_mission
from campaign.design.checks import check
from campaign.exchange import export_campaign
from campaign.games import Sortie
from campaign.quotes import Override
from campaign.store import Campaign
from core.mission.file import read_mission, write_mission
from core.play.bots import DEFAULT_BOT, play_on
from core.play.game import Game
from core.play.saves import read_save
from core.rules.registry import find_ruleset
from tests.releases import RELEASES
from tests.releases.__main__ import digests, freeze
from tests.releases.contents import contents_of, files_in, losses, plain


def kept(ending=""):
    paths = [release / "files" / name for release in RELEASES for name in files_in(release / "files")]
    chosen = [path for path in paths if path.name.endswith(ending)]
    assert chosen, f"No release has a file that ends in “{ending}”."
    return pytest.mark.parametrize("original", chosen, ids=lambda path: f"{path.parents[1].name}/{path.name}")


@pytest.fixture
def path(original, tmp_path):
    """A copy, with its fellows, since opening a campaign may upgrade it."""
    return shutil.copytree(original.parent, tmp_path / "files") / original.name


def written_in(path):
    return json.loads(path.read_bytes())


def played_on(game, last_turn):
    play_on(game, dict.fromkeys(game.scenario.sides, DEFAULT_BOT), last_turn)
    assert game.over or game.state.turn > last_turn
    assert not list(game.scenario.faults(game.state))
    return game


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_it_has_not_been_changed_and_cannot_be_written_again(release):
    with pytest.raises(SystemExit, match="never written again"):
        freeze(release)
    assert digests(release) == written_in(release / "digests.json")


@kept()
def test_it_opens_whole(original, path):
    expected = written_in(original.parents[1] / "expected" / f"{path.name}.expected")
    assert list(losses(expected, contents_of(path))) == []


@kept(".mission.json")
def test_a_mission_plays_and_is_saved_whole(path):
    mission, rules = open_mission(path)
    played_on(Game.new(rules.prepare(mission), 1), last_turn=1)
    write_mission(mission, again := path.with_name("again.mission.json"))
    assert read_mission(again) == mission


@kept(".design.json")
def test_a_design_has_no_errors_and_starts_a_campaign(path):
    design, rules = open_design(path)
    assert [flaw.message for flaw in check(design, rules) if flaw.is_error] == []
    campaign = Campaign.create(
        path.with_name("new.campaign"), find_ruleset(rules.id), 9, design=design, design_path=path
    )
    assert campaign.games.history().is_open(design.chapters[0].id)


@kept(".game.json")
def test_a_game_has_its_own_cards_and_plays_on(path):
    saved = read_save(path, find_ruleset)
    cards = [card.to_json() for card in saved.game.scenario.cards]
    assert list(losses(written_in(path)["cards"]["cards"], cards)) == []
    played_on(saved.game, last_turn=saved.game.state.turn + 1)


@kept("crew.game.json")
def test_a_campaigns_game_is_finished_and_recorded(path):
    saved = read_save(path, find_ruleset)
    game, ticket = played_on(saved.game, last_turn=99), saved.sitting.ticket
    campaign = Campaign.open(path.with_name(ticket.path))
    sortie = Sortie(ticket, game.scenario.mission, game.scenario.cards)
    campaign.games.record(sortie, campaign.charter().steps.debrief(game), anyway=True)
    assert campaign.games.history().game_for(ticket.id).counts


@kept(".campaign")
def test_a_team_buys_and_takes_back_even_what_that_release_did(path):
    team = (campaign := Campaign.open(path)).team()
    before = team.roster()
    card = next(card for card in before.for_sale() if card.kind == "weapon")
    team.buy(card.id, override=Override(price=7, break_rules=True))
    assert (team.roster().balance, team.roster().armoury[-1].card) == (before.balance - 7, card.id)
    team.undo()
    assert plain(team.roster()) == plain(before)
    last = campaign.overview().ledgers[team.id][-3]
    team.undo()
    assert campaign.overview().ledgers[team.id][-1].reverses == last.id
    assert team.roster().balance == before.balance - last.amount


@kept("crew.campaign")
def test_a_campaign_has_every_value_that_was_exported_from_it(path):
    export_campaign(Campaign.open(path), again := path.with_name("again.campaign.json"))
    assert list(losses(written_in(path.with_name("crew.campaign.json"))["tables"], written_in(again)["tables"])) == []


def test_a_field_that_is_kept_but_no_longer_understood_counts_as_lost(cold_storage):
    expected = plain(cold_storage) | {"weather": "rain"}
    assert list(losses(expected, plain(cold_storage.but(weather="rain", turn_limit=3)))) == [
        f"/turn_limit was {cold_storage.turn_limit}, and is 3",
        "/weather has gone",
    ]
