"""What a game brings a crew: Experience, finds, the scenario's rewards and Control; and its chems."""

from core.play.decisions import Steps
from core.rules.fallout_factions import chems, stores
from core.rules.fallout_factions.campaigning import wounded
from core.rules.fallout_factions.campaigning.readings import dose_gauge
from core.rules.fallout_factions.campaigning.story import Story
from core.rules.fallout_factions.cards import ChemCard
from core.rules.fallout_factions.options import HouseRules
from core.rules.fallout_factions.showing.dice import plain_throw
from core.script.wording import counted, sentence_case

_CONTROL_A_TIER = 3
_TERMINAL_CAPS, _TERMINAL_PARTS = 10, 2


def take_stock(story: Story) -> None:
    held = story.camp.stores
    story.earn(1, "playing")
    if story.tally("failed"):
        story.earn(1, "failing a test")
    if any(story.profile(handle).card.is_champion for handle in wounded.fallen(story)):
        story.earn(1, "losing a Champion")
    if parts := story.tally("parts"):
        held[stores.PARTS] += parts
        story.say(f"The crew brings home {counted(parts, 'Part')}.")
    points = stores.scouting(story.tally("location"))
    held[points] = max(0, held[points] - story.tally("scouted"))
    _count_rare_chems(story)


def _count_rare_chems(story: Story) -> None:
    """By what was found or used, since an earlier Story Phase may have sold some after this game was played."""
    held, aftermath = story.camp.stores, story.aftermath
    squad = next(team for team in aftermath.mission.teams if team.id == aftermath.side)
    went_in_with = stores.doses(squad.stores, story.cards)
    for chem in (chem.id for chem in story.cards.of(ChemCard) if chem.rare_roll):
        before = went_in_with.get(chem, 0)
        gained = aftermath.own.tallies.get(dose_gauge(chem), before) - before
        held[chem] = min(max(0, held[chem] + gained), stores.MOST_DOSES)


def settle(story: Story) -> Steps[None]:
    if wounded.fallen(story):
        story.say("After a crew’s first game, those who were Incapacitated recover without a roll.")
    places = {str(number): sentence_case(name) for number, name in stores.LOCATIONS.items()}
    text = "The crew gains 1 Control there, and an extra Story Action after each game that is played there."
    home = int((yield from story.camp.choose("Choose a Home Turf", places, text)))
    story.camp.stores[stores.HOME] = home
    story.camp.stores[stores.control(home)] += 1
    story.say(f"The crew makes {stores.location_name(home)} its Home Turf, and takes up its first Quest.")


def rewards(story: Story) -> Steps[None]:
    mission = story.aftermath.mission
    if not HouseRules.of(mission.options).retrieval_run:
        yield from _victory(story) if story.aftermath.own.result == "win" else ()
        return
    hacked = min(story.tally("hacked"), len(mission.board.terminals))
    attacked = story.aftermath.side == mission.first_team.id
    for _ in range(hacked if attacked else len(mission.board.terminals) - hacked):
        story.earn(1, f"a terminal that was {'hacked' if attacked else 'kept'}")
        yield from _hacked_terminal(story) if attacked else _roll_for_caps(story, 1, "A terminal that was kept")


def clear_out_chems(story: Story) -> Steps[None]:
    camp, price = story.camp, story.rules.rare_chem_price
    for chem in story.cards.of(ChemCard):
        if not chem.rare_roll and camp.stores.pop(chem.id, 0):
            story.say(f"Any {chem.name} that was left is thrown away.")
    while True:
        held = (story.cards.get(chem, ChemCard) for chem in stores.doses(camp.stores, story.cards))
        options = {chem.id: f"Sell {chem.name} ({camp.stores[chem.id]} held)\n{chem.meaning}" for chem in held}
        text = f"Each dose fetches {counted(price, 'Cap')}."
        if not (sold := (yield from story.choose_or_stop("Sell rare chems?", options, text, "Keep the rest"))):
            return
        camp.stores[sold] -= 1
        camp.money += price
        story.say(f"The crew sells {story.cards.name(sold)} for {counted(price, 'Cap')}.")


def buy_chems(story: Story) -> Steps[None]:
    camp, crew = story.camp, [story.profile(handle) for handle in story.present()]
    while True:
        prices = chems.prices(story.cards, camp.stores, camp.money, crew)
        on_sale = (story.cards.get(chem, ChemCard) for chem in prices)
        options = {chem.id: f"{chem.name} for {prices[chem.id]}\n{chem.meaning}" for chem in on_sale}
        text = f"The crew has {counted(camp.money, 'Cap')}. Common chems last for one game."
        if not (chem := (yield from story.choose_or_stop("Buy chems for the next game?", options, text))):
            return
        camp.money -= prices[chem]
        camp.stores[chem] += 1
        story.say(f"The crew buys {story.cards.name(chem)} for {counted(prices[chem], 'Cap')}.")


def _victory(story: Story) -> Steps[None]:
    held, location = story.camp.stores, story.tally("location")
    room = sum(held[stores.control(place)] for place in stores.LOCATIONS) < _CONTROL_A_TIER * (story.tier + 1)
    options = {"control": f"1 Control in {stores.location_name(location)}"} if location and room else {}
    if (yield from story.camp.choose("The winner’s reward", {**options, "caps": "2d10 Caps"})) == "caps":
        yield from _roll_for_caps(story, 2, "The winner’s reward")
    else:
        held[stores.control(location)] += 1
        story.say(f"The crew gains 1 Control in {stores.location_name(location)}.")


def _hacked_terminal(story: Story) -> Steps[None]:
    options = {"caps": counted(_TERMINAL_CAPS, "Cap"), "parts": counted(_TERMINAL_PARTS, "Part")}
    chosen = yield from story.camp.choose("What was on the terminal?", options)
    if chosen == "caps":
        story.camp.money += _TERMINAL_CAPS
    else:
        story.camp.stores[stores.PARTS] += _TERMINAL_PARTS
    story.say(f"The terminal pays {options[chosen]}.")


def _roll_for_caps(story: Story, dice: int, purpose: str) -> Steps[None]:
    faces = yield from story.roll(dice, purpose)
    story.camp.money += sum(faces)
    story.say(f"{purpose}: {counted(sum(faces), 'Cap')}.", plain_throw("Caps", faces, f"{sum(faces)} in all"))
