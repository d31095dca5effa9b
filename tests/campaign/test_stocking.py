"""A campaign takes in the custom cards of its missions."""

import pytest

from campaign.design.file import write_design
from campaign.design.model import Chapter, Design
from campaign.store import Campaign
from core.files.errors import RefusedError
from core.mission.file import write_mission
from tests.campaign.heist import send, shipped
from tests.custom_cards import CARDS, HARPOON, docks, write_docks, write_pack


def test_a_side_job_brings_its_new_cards_and_its_changes_are_only_offered(campaign, tmp_path, ruleset):
    sortie = send(campaign, campaign.add_side_job(docks(), write_docks(tmp_path / "jobs")))
    assert ruleset.prepare(sortie.mission, sortie.cards).sides
    assert sortie.cards["len-ka"].speed == 4
    (offer,) = campaign.updates.offers()
    campaign.updates.take(offer)
    assert (campaign.charter().cards["len-ka"].speed, campaign.updates.offers()) == (6, [])


def test_a_changed_pack_is_offered_and_one_that_has_gone_undoes_nothing(path, tmp_path, ruleset):
    write_docks(tmp_path)
    design = Design(chapters=[Chapter(id="docks", mission=docks(), opening=True)])
    write_design(design, source := tmp_path / "port.design.json")
    campaign = Campaign.create(path, ruleset, 300, design=design, design_path=source)
    assert campaign.updates.offers() == []
    pack = write_pack(tmp_path, [card | {"cost": 30} if card is HARPOON else card for card in CARDS])
    assert [offer.changes for offer in campaign.updates.offers()] == [("Harpoon: cost 25 → 30.",)]
    pack.write_text("{", encoding="utf-8")
    assert campaign.updates.offers() == []
    pack.unlink()
    assert campaign.updates.offers() == []


def test_a_mission_that_comes_to_need_a_pack_brings_it_when_it_is_taken_up(campaign, tmp_path):
    plain = shipped("second-opinion").but(title=docks().title)
    write_mission(plain, source := tmp_path / "docks.mission.json")
    campaign.add_side_job(plain, source)
    write_docks(tmp_path)
    (offer,) = campaign.updates.offers()
    campaign.updates.take(offer)
    assert "dock-rat" in campaign.charter().cards


def test_a_card_that_is_another_kind_of_thing_than_its_namesake_is_refused(campaign, tmp_path):
    campaign.add_side_job(docks(), write_docks(tmp_path))
    write_pack(tmp_path, [HARPOON | {"id": "dock-rat"}], "other")
    with pytest.raises(RefusedError, match="already has a card “dock-rat” of another kind"):
        campaign.add_side_job(docks(packs=["other"]), tmp_path / "other.mission.json")
    assert len(campaign.games.history().side_jobs) == 1
