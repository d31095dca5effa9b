"""Cards, and building a crew."""

from collections import Counter

import pytest

from core.content.cards import Origin
from core.mission.checks import check
from core.mission.model import Member, Objective, Team
from core.mission.squads import squad_cost
from core.rules.fallout_factions import growth, stores
from core.rules.fallout_factions.cards import ChemCard, ProfileCard, WeaponCard
from core.rules.fallout_factions.profile import profile_of
from tests.core.rules.fallout_factions.missions import CARDS, RETRIEVAL_RUN, RULES, SYMMETRIC, shipped
from tests.core.rules.fallout_factions.positions import cards_with, position, row, rule

PROFILES = """
Boss Leader 5 5 6 5 5 5 3 3 45 | assault-rifle | Natural Leader, Power Armor, Personal Stash
Veteran Champion 4 4 4 4 4 4 2 2 25 | sawn-off-shotgun | Sticky Fingers
Scavver Grunt 3 4 4 3 3 3 2 1 18 | pipe-rifle |
Psycho Grunt 4 3 4 3 3 4 2 1 19 | molotovs, baseball-bat |
Scum Grunt 3 3 3 3 3 3 1 1 14 | pipe-pistol, machete |
Paladin Leader 7 5 7 6 5 4 2 4 79 | minigun | Natural Leader, Power Armor
Knight Grunt 6 5 6 4 4 4 2 3 50 | laser-pistol, machete | Power Armor
Field Scribe Champion 3 4 4 3 6 4 2 2 21 | laser-pistol | Spotter
Aspirant Grunt 4 5 5 4 4 4 2 1 24 | combat-rifle |
Initiate Grunt 3 4 4 3 4 4 2 1 24 | combat-rifle | Sprint
"""
WEAPONS = """
Assault Rifle: Rifle, 20″, 4P, Storm (1), Critical: Maim
Combat Rifle: Rifle, 24″, 4P, Fast, Critical: Maim
Pipe Rifle: Rifle, 20″, 3P, Aim (1), Critical: Suppress (1)
Sawn-off Shotgun: Rifle, 8″, 4P, CQB, Storm (2), Critical: Maim
Pipe Pistol: Pistol, 8″, 4A, CQB
Laser Pistol: Pistol, 10″, 3A, CQB, Critical: Ignite (2)
Minigun: Heavy, 14″, 4S, Slow, Storm (3), Critical: Pierce
Molotovs: Grenade, 8″, 2A, Area (2), CQB, Critical: Ignite (2)
Machete: Melee, 4S, Critical: Maim
Baseball Bat: Melee, 3S, Wind Up, Critical: Suppress (1)
Makeshift Weapon: Melee, 2S
"""


def faults(*cards, budget=None, **held):
    team = Team(id="crew", members=[Member(card=card) for card in cards], stores=held, budget=budget)
    return " ".join(RULES.team_faults([CARDS[card] for card in cards], team))


@rule("FF-1", "FF-135")
def test_the_profiles_are_the_catalogues():
    def line(card):
        figures = " ".join(fact.value for fact in card.face().stats)
        return f"{card.name} {card.role} {figures} {card.cost} | {', '.join(card.equipment)} | {', '.join(card.perks)}"

    assert [line(card).strip() for card in CARDS.of(ProfileCard)] == PROFILES.strip().splitlines()


@rule("FF-6", "FF-135")
def test_the_weapons_that_claim_a_source_are_the_catalogues():
    faces = ((card, card.face()) for card in CARDS.of(WeaponCard) if card.origin("dice") is Origin.PUBLIC)
    lines = [
        f"{card.name}: " + ", ".join([face.subtitle, *(f.value for f in face.stats), *(f.label for f in face.notes)])
        for card, face in faces
    ]
    assert lines == WEAPONS.strip().splitlines()
    assert all(card.invented("cost") for card in CARDS.of(WeaponCard))


@rule("FF-94", "FF-95", "FF-96")
def test_the_chems_have_their_prices_and_their_places():
    common = {chem.name: chem.cost for chem in CARDS.of(ChemCard) if not chem.rare_roll}
    rare = [chem.name for chem in sorted(CARDS.of(ChemCard), key=lambda chem: chem.rare_roll) if chem.rare_roll]
    assert common == {"Rad-X": 5, "Psycho": 6, "Nuka-Cola": 8, "Stimpak": 9, "Steady": 10, "Jet": 15}
    assert ", ".join(rare) == (
        "Psycho Jet, Whiskey, Med-X, Nuka-Cola Dark, Day Tripper, Buffout, Mentats, Hydra, Calmex, Daddy-O"
    )


@rule("FF-1")
def test_a_model_may_buy_only_among_its_choices_and_pays_for_them():
    def objections(*items):
        return " ".join(RULES.loadout_faults(CARDS["scum"], CARDS.loadout("scum", items)))

    assert objections("laser-pistol", "machete", "crew-banner") == ""
    assert "not among its choices" in objections("minigun")
    assert "2 weapons, not 3" in objections("laser-pistol", "machete", "pipe-pistol")
    assert "only one Machete" in objections("machete", "machete")
    assert squad_cost([Member(card="scum", equipment=["laser-pistol", "machete"])], CARDS) == 14 + 6


@rule("FF-2", "FF-5")
def test_a_crew_has_one_leader_who_counts_as_a_champion():
    assert faults("boss", *["scum"] * 5) == ""
    assert "5 Grunts for each Champion" in faults("boss", *["scum"] * 6)
    assert "needs a Leader" in faults("veteran")
    assert "this has 2" in faults("boss", "boss")
    assert faults("boss", "veteran", "veteran") == ""
    assert "at most 3 Champions" in faults("boss", "veteran", "veteran", "veteran")
    assert "one faction" in faults("boss", "knight")


@rule("FF-119")
@pytest.mark.parametrize(("tier", "most"), [(1, 3), (2, 4), (3, 5)])
def test_a_higher_tier_allows_more_champions(tier, most):
    assert faults("boss", *["veteran"] * (most - 1), tier=tier) == ""
    assert f"at most {most} Champions" in faults("boss", *["veteran"] * most, tier=tier)


@rule("FF-4")
def test_reputation_is_held_to_250_unless_the_mission_or_a_campaign_says_otherwise():
    crew = "paladin", "knight", "knight", "knight", "field-scribe"
    assert faults(*crew) == ""
    assert "is 274" in faults(*crew, "aspirant")
    assert faults(*crew, "aspirant", budget=300) == faults(*crew, "aspirant", home=1) == ""
    mission = shipped(SYMMETRIC)
    poor = mission.but(teams=[team.but(budget=200) for team in mission.teams])
    assert "allows 200 Caps" in next(iter(RULES.bars_to_play(poor, CARDS)))


@rule("FF-5", "FF-118")
def test_a_crew_in_a_campaign_may_play_without_its_leader_until_it_retires():
    assert faults("veteran", "scum", home=1) == faults(*["scum"] * 5, home=1) == ""
    assert "5 Grunts" in faults(*["scum"] * 6, home=1)
    assert "has retired" in faults("boss", home=1, retired=1)


@rule("FF-3")
def test_a_perk_may_be_learnt_and_never_counts_twice():
    learnt = {growth.learnt("Sprint"): 1}
    twice = Member(card="initiate", equipment=["combat-rifle", "running-shoes"], condition=learnt)
    assert profile_of(CARDS, twice).perks == ("Sprint",)
    for member in (twice, Member(card="aspirant", condition=learnt)):
        assert len(position(row("A", 20) + " a", A=member, a="scum").turn("A").offered("move")) == 10


@rule("FF-136")
def test_the_starter_crews():
    raiders, brotherhood = shipped(RETRIEVAL_RUN).teams
    assert Counter(m.card for m in raiders.members) == {"boss": 1, "veteran": 1, "scavver": 3, "psycho": 3, "scum": 3}
    assert [m.card for m in brotherhood.members] == [
        "paladin",
        "knight",
        "field-scribe",
        "aspirant",
        "aspirant",
        "initiate",
    ]
    assert [squad_cost(crew, CARDS) for crew in (raiders.members, brotherhood.members, RULES.standard_team)] == [
        223,
        222,
        223,
    ]


@rule("FF-6", "FF-72", "FF-83")
def test_cards_that_could_not_be_played_are_refused():
    assert list(RULES.card_faults(CARDS)) == []
    broken = cards_with(machete={"area": 2}, **{"makeshift-weapon": {"type": "Pistol"}})
    assert [fault.split("”")[0] for fault in RULES.card_faults(broken)] == ["card “makeshift-weapon", "card “machete"]


def test_a_mission_that_asks_the_impossible_is_told_so():
    run, skirmish = shipped(RETRIEVAL_RUN), shipped(SYMMETRIC)
    greedy = skirmish.but(objectives=[Objective(id="loot", kind="rummage", count=6)])
    shared = run.but(objectives=[run.objectives[0].but(team=None)])
    bare = skirmish.but(options={"retrieval-run": True})
    codes = [[problem.code for problem in check(mission, RULES, CARDS)] for mission in (greedy, shared, bare)]
    assert codes == [["few-searches"], ["retrieval-run"], ["retrieval-run"]]


def test_the_editor_is_offered_the_tier_and_every_chem():
    assert set(RULES.store_kinds()) == {stores.TIER, *(chem.id for chem in CARDS.of(ChemCard))}


@rule("FF-3")
def test_gear_is_refused_only_if_it_would_repeat_the_models_perks():
    shoes = CARDS["running-shoes"]
    assert "only Perks that it has already" in " ".join(RULES.loadout_faults(CARDS["initiate"], [shoes]))
    assert not RULES.loadout_faults(CARDS["aspirant"], [shoes])
    assert not RULES.loadout_faults(CARDS["initiate"], [shoes.but(perks=())])


@rule("FF-4")
def test_models_that_are_in_no_team_yet_are_held_to_250():
    assert not RULES.team_faults([CARDS["boss"].but(cost=250)], None)
    assert "is 251" in " ".join(RULES.team_faults([CARDS["boss"].but(cost=251)], None))
