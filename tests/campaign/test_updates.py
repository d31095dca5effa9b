"""A campaign keeps what it uses, and is offered what is newer."""

import shutil

import pytest

from campaign.design.file import write_design
from campaign.store import Campaign
from core.content.catalogue import Catalogue
from core.mission.file import write_mission
from tests.campaign.heist import heist, play, send, shipped


def change_the_pack(ruleset, monkeypatch, without=(), **costs):
    cards = (card.but(cost=costs.get(card.id, card.cost)) for card in ruleset.cards if card.id not in without)
    monkeypatch.setattr(ruleset, "cards", Catalogue(cards, ruleset.cards.decks.values(), ruleset.cards.packs))


@pytest.fixture
def designed(tmp_path, ruleset):
    """Made from a design's file, whose first mission has a file of its own."""
    (folder := tmp_path / "club").mkdir()
    design = heist().but(chapters=[heist().chapters[0].but(source="vault.mission.json"), *heist().chapters[1:]])
    write_mission(shipped("cold-storage"), folder / "vault.mission.json")
    write_design(design, folder / "heist.design.json")
    campaign = Campaign.create(
        folder / "crew.campaign", ruleset, 300, design=design, design_path=folder / "heist.design.json"
    )
    campaign.team().hire("len-ka")
    return campaign


def test_a_changed_pack_changes_nothing_until_it_is_taken_up(campaign, path, ruleset, monkeypatch):
    assert campaign.updates.offers() == []
    change_the_pack(ruleset, monkeypatch, without=["len-ka"], karo=20)
    campaign = Campaign.open(path)
    assert campaign.charter().cards["karo"].cost == 115
    (offer,) = campaign.updates.offers()
    assert offer.changes == ("Karo: cost 115 → 20.",)
    campaign.updates.take(offer)
    campaign.team().hire("karo")
    sortie = send(campaign, "vault", ["len-ka"])
    assert ruleset.prepare(sortie.mission, sortie.cards).sides
    assert (campaign.team().roster().balance, campaign.updates.offers()) == (90, [])


def test_an_offer_that_was_declined_comes_back_only_when_it_changes(campaign, ruleset, monkeypatch):
    change_the_pack(ruleset, monkeypatch, karo=20)
    campaign.updates.decline(*campaign.updates.offers())
    assert [offer.declined for offer in campaign.updates.offers()] == [True]
    change_the_pack(ruleset, monkeypatch, karo=25)
    assert [offer.declined for offer in campaign.updates.offers()] == [False]


def test_a_campaign_opens_whole_without_the_files_that_it_was_made_from(designed, tmp_path):
    before = designed.overview()
    shutil.move(designed.path, tmp_path / "moved.campaign")
    shutil.rmtree(designed.path.parent)
    moved = Campaign.open(tmp_path / "moved.campaign")
    assert (moved.overview(), moved.updates.offers()) == (before, [])


def test_an_edited_mission_is_offered_even_after_the_folder_has_moved(designed, tmp_path):
    play(designed, "vault", "win")
    folder = shutil.move(designed.path.parent, tmp_path / "elsewhere")
    write_mission(shipped("cold-storage").but(turn_limit=3), folder / "vault.mission.json")
    campaign = Campaign.open(folder / "crew.campaign")
    (offer,) = campaign.updates.offers()
    assert offer.changes == ("“Cold Storage” differs in its turn limit.",)
    campaign.updates.take(offer)
    history = campaign.games.history()
    assert (history.chapter("vault").mission.turn_limit, history.progress.open) == (3, {"finale"})
    assert campaign.games.sortie_of(1).mission.turn_limit == shipped("cold-storage").turn_limit


def test_a_side_job_follows_its_file(campaign, tmp_path):
    write_mission(mission := shipped("second-opinion"), source := tmp_path / "job.mission.json")
    job = campaign.add_side_job(mission, source)
    assert campaign.add_side_job(mission) == job
    write_mission(mission.but(briefing="New"), source)
    campaign.updates.take(*campaign.updates.offers())
    assert [chapter.mission.briefing for chapter in campaign.games.history().side_jobs] == ["New"]
    source.write_text("{", encoding="utf-8")
    assert campaign.updates.offers() == []
