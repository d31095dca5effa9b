"""Each dice game's campaign, from its founding to the game after its first interlude."""

import pytest
from PySide6.QtWidgets import QAbstractButton, QLineEdit, QSpinBox

from app.roster.interlude.asking import DiePad, OptionList
from app.roster.results.sheet import ResultSheet
from campaign.quotes import Quotes
from campaign.store import Campaign
from core.files.errors import RefusedError
from core.mission.file import read_mission, shipped_missions
from core.play.debrief import Fate, TeamDebrief
from core.rules.registry import RULESETS
from tests.app.roster.test_playing import play_out
from tests.campaign.heist import play
from tests.ui import settle, words_in


@pytest.fixture(autouse=True)
def one_seed(monkeypatch):
    monkeypatch.setattr("core.play.sitting.any_seed", lambda: 1)


def found(user, tmp_path, game, *characters):
    """With the game's usual budget, those characters, and its first mission."""
    rules = RULESETS[game]

    def choose_the_game(form):
        user.select("Game", rules.title, form)
        assert user.find("Budget", QSpinBox, form).text() == f"{rules.starting_budget} {rules.currency}"
        user.press("Create", form)

    user.press("Campaign")
    user.will(choose_the_game)
    user.will_pick(tmp_path / "ours")
    user.press("New campaign")
    for name in characters:
        settle()
        user.press(f"Hire {name}")
    user.open_tab("Missions")
    user.will_choose(read_mission(shipped_missions(game)[0]).title)
    user.choose("Mission > Add a side job")
    return user.window.campaign.desk


def play_and_lose(user, desk, tallies, **readings):
    """The bot plays it out. Its result is then corrected, so that what follows does not hang on how the bot plays."""
    user.press("Play at the Table")
    play_out(user, "scripted")
    user.press("Back to the campaign")
    (game,) = desk.history.games
    assert (game.has_replay, desk.roster.reminder in user.sees) == (True, True)
    (seat,) = game.seats
    fates = [Fate(readings=readings.get(fielded.id, {})) for fielded in seat.squad]
    told = game.debrief.teams | {seat.side: TeamDebrief(result="loss", fates=fates, tallies=tallies)}
    assert desk.do(lambda: desk.campaign.games.correct(game.id, game.debrief.but(teams=told)))


def play_the_interlude(user, desk, *wishes):
    """Every die shows 2. An option is taken if it begins with the next wish, and otherwise the last is."""
    wishes = ["Roll our own dice", *wishes]

    def answer(dialog):
        while not user.find("Keep it", QAbstractButton, dialog).isEnabled():
            settle()
            if dialog.findChild(DiePad):
                user.press("2", dialog)
            else:
                names = [
                    button.accessibleName() for button in dialog.findChild(OptionList).findChildren(QAbstractButton)
                ]
                wished = [name for name in names if wishes and name.startswith(wishes[0])]
                del wishes[: len(wished[:1])]
                user.press((wished or names[-1:])[0], dialog)
        settle()
        told.append(words_in(dialog))
        user.press("Keep it", dialog)

    told = []
    user.will(answer)
    user.press(f"Play the {desk.charter.steps.interlude_title}")
    user.until_answered()
    assert (wishes, desk.roster.pending) == ([], ())
    assert desk.roster.balance == sum(entry.amount for entry in desk.entries)
    return told[0]


def next_game(user, desk):
    """The state as it begins, and the campaign's side."""
    user.press("Play at the Table")
    return user.window.table.game.view("").world, desk.history.games[0].seats[0].side


def named(user, world, name):
    recruits = user.window.table.game.view("").setup.recruits
    return next(world.models[model] for model, recruit in recruits.items() if recruit.name == name)


@pytest.mark.slow
def test_a_trooper_who_trains_on_stolen_data_is_the_better_for_it(user, tmp_path):
    desk = found(user, tmp_path, "infinity-hacking", "Hacker", "Rifleman")
    desk.do(lambda: desk.team.describe("hacker", name="Ada"))
    play_and_lose(user, desk, {"terminals": 1})
    assert "Ada gains +1 WIP." in play_the_interlude(user, desk, "Train a trooper", "Ada")
    world, _ = next_game(user, desk)
    assert named(user, world, "Ada").training == 1


@pytest.mark.slow
def test_a_crew_takes_the_chem_that_it_bought_into_its_next_game(user, tmp_path):
    desk = found(user, tmp_path, "fallout-factions", "Boss", "Scum")
    play_and_lose(user, desk, {"caps": 5})
    assert "Chems: Stimpak ×1" in play_the_interlude(user, desk, "The Docks", "Stimpak")
    world, side = next_game(user, desk)
    assert world.crews[side].chems["stimpak"] == 1


@pytest.mark.slow
def test_an_injury_costs_a_squads_gunner_health_in_the_next_game(user, tmp_path):
    desk = found(user, tmp_path, "dice-tiers", "Boss", "Gunner")
    desk.do(lambda: desk.team.describe("gunner", name="Ada"))
    health = desk.roster.cards["gunner"].health
    play_and_lose(user, desk, {}, gunner={"fate": 2})
    assert f"Health {health} → {health - 1}" in play_the_interlude(user, desk)
    world, _ = next_game(user, desk)
    assert named(user, world, "Ada").health == health - 1


def test_a_hire_is_held_to_the_limits_on_the_kit_that_comes_with_it(user, tmp_path):
    desk = found(user, tmp_path, "infinity-hacking", *["Hacker"] * 3)
    quotes, hacker = Quotes(desk.roster), desk.roster.cards["hacker"]
    assert quotes.hire(hacker).refusal == "A team has at most 3 Hacking Devices, and this has 4."
    assert quotes.hire(hacker, replacing=desk.roster.members[0]).refusal == ""


def test_a_mission_with_no_objectives_says_how_it_is_won(user, tmp_path):
    found(user, tmp_path, "fallout-factions", "Boss")
    assert "The higher score wins." in user.sees


def test_a_new_campaign_suits_its_games_missions_and_forgets_the_last_ones_search(user, open_at, tmp_path):
    open_at("Team")
    user.find("Search the market", QLineEdit).setText("brute")
    user.will(lambda form: (user.select("Game", "Dice Tiers", form), user.press("Create", form)))
    user.will_pick(tmp_path / "next")
    user.choose("Campaign > New campaign")
    assert user.window.campaign.desk.charter.mode == "skirmish"
    assert user.find("Search the market", QLineEdit).text() == ""


def test_stores_are_corrected_by_hand(user, open_at):
    def correct(form):
        user.find("Leads", QSpinBox, form).setValue(3)
        user.press("Enter it", form)

    desk = open_at("Team")
    user.will(correct)
    user.press("Correct the stores")
    assert (desk.roster.stores, desk.entries[-1].text) == ({"leads": 3}, "Corrected the stores: Leads 0 → 3")


def test_a_new_crew_is_corrected_from_tier_1(user, tmp_path):
    def correct(form):
        tier = user.find("Tier", QSpinBox, form)
        assert (tier.value(), tier.minimum()) == (1, 1)
        tier.setValue(2)
        user.press("Enter it", form)

    desk = found(user, tmp_path, "fallout-factions", "Boss")
    user.open_tab("Team")
    user.will(correct)
    user.press("Correct the stores")
    assert desk.entries[-1].text == "Corrected the stores: Tier 1 → 2"


@pytest.fixture
def campaign(tmp_path):
    """Two squads of a Boss each, with a skirmish to play."""
    rules = RULESETS["dice-tiers"]
    campaign = Campaign.create(tmp_path / "squads.campaign", rules, 60, "Audit")
    for team in (campaign.team(), campaign.add_team("Legal", 60)):
        team.hire("boss")
    campaign.add_side_job(read_mission(shipped_missions(rules.id)[0]))
    return campaign


def test_two_of_the_campaigns_teams_play_each_other_and_each_has_its_interlude(user, open_at):
    def enter(form):
        user.press("Legal won", form)
        settle()
        assert not form.findChild(ResultSheet).horizontalScrollBar().maximum()
        user.press("More for Boss", form)
        settle()
        user.find("Boss: Wits lost to Criticals", QSpinBox, form).setValue(1)
        user.press("Record the result", form)

    desk, led_to = open_at("Missions"), []
    user.will(enter)
    user.press("Enter a result")
    assert desk.roster.member("boss").fitness.ailments == ("Wits −1",)
    user.will(lambda dialog: (led_to.append(words_in(dialog)), user.press("Later", dialog)))
    user.press("Carry on")
    user.until_answered()
    assert "Audit, after losing" in led_to[0]
    user.will_press("Skip it")
    user.press("Play it for Legal")
    user.until_answered()
    assert [bool(roster.pending) for roster in desk.overview.rosters.values()] == [True, False]
    assert ("Audit has yet to play" in user.sees, "Legal has yet to play" in user.sees) == (True, False)


def test_a_free_card_takes_the_place_of_the_one_that_it_clashes_with(user, open_at):
    desk = open_at("Team")
    user.press("Buy for Boss")
    user.open_tab("Edges")
    settle()
    user.press(f"Buy {desk.roster.cards.name('edge-wits')}")
    assert (desk.roster.member("boss").carried, desk.roster.armoury) == (("edge-wits",), ())
    user.keys("Ctrl+Z")
    assert [(item.card, item.came_with) for item in desk.roster.items] == [("edge-combat", "boss")]


def test_a_card_that_a_veteran_must_keep_is_not_stowed(campaign):
    team = campaign.team()
    play(campaign, campaign.games.history().side_jobs[0].id, "loss")
    campaign.interludes.skip(campaign.interludes.begin(team.id))
    (edge,) = team.roster().items
    with pytest.raises(RefusedError, match="Boss has played, so keeps what it began with"):
        team.move(edge.id, None)


def test_a_design_is_offered_only_its_own_games_missions(user):
    def look(menu):
        offered.extend(action.text() for action in menu.actions() if action.text())
        menu.close()

    offered = []
    user.press("Campaign")
    user.press("Design a campaign")
    user.select("Game", "Dice Tiers")
    user.will(look)
    user.keys("Ctrl+M")
    user.until_answered()
    assert offered == ["From a file…", *(read_mission(path).title for path in shipped_missions("dice-tiers"))]
