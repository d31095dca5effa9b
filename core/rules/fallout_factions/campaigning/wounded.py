"""Treating the wounded, and their recovery."""

from core.play.decisions import Steps
from core.play.presentation.lines import Tone
from core.rules.fallout_factions import growth
from core.rules.fallout_factions.campaigning.readings import FATE, FATES
from core.rules.fallout_factions.campaigning.story import Story
from core.rules.fallout_factions.cards import ChemCard
from core.rules.fallout_factions.growth import SPECIAL, Stat
from core.rules.fallout_factions.pools import D10
from core.rules.fallout_factions.showing.dice import plain_throw

_WORST_BUT_DEATH = 5
_RECUPERATION_DICE = 2


def fallen(story: Story) -> list[str]:
    """The handles of those who were Incapacitated, and are still with the crew."""
    down = (
        handle for handle, fate in story.aftermath.fates.items() if fate.readings.get(FATE.id) == FATES["incapacitated"]
    )
    return [handle for handle in down if handle in story.camp.members]


def treat(story: Story) -> Steps[None]:
    for handle in fallen(story):
        name = story.name(handle)
        (face,) = yield from story.roll(1, f"{name}: the aftermath")
        throw = plain_throw(name, [face])
        if face == 1 and story.rules.deaths:
            del story.camp.members[handle]
            story.say(f"{name} is dead.", throw, tone=Tone.BAD)
        elif face == 1:
            story.camp.change(handle, **{growth.ABSENT: 1})
            story.say(f"{name} barely lives, and misses the next game.", throw, tone=Tone.BAD)
        elif face <= _WORST_BUT_DEATH and story.profile(handle).card.is_champion:
            story.say(f"{name} has a Serious Injury.", throw, tone=Tone.BAD)
            yield from _serious_injury(story, handle)
        else:
            story.say(f"{name} is unhurt.", throw)
            if face == D10:
                story.earn(1, f"what {name} has lived through")


def patients(story: Story) -> dict[str, list[Stat]]:
    """Those who are present, with their Serious Injuries from earlier games."""
    injuries = {handle: growth.serious_injuries(story.camp.members[handle].condition) for handle in story.present()}
    old = {h: [stat for stat in stats if (h, stat) not in story.fresh_injuries] for h, stats in injuries.items()}
    return {handle: stats for handle, stats in old.items() if stats}


def recuperate(story: Story) -> Steps[None]:
    for handle, stats in patients(story).items():
        name = story.name(handle)
        tested = yield from story.test(handle, _RECUPERATION_DICE, "Endurance", "Recuperate")
        story.report(handle, tested, f"{name} {'mends' if tested.hits else 'does not mend'}.")
        if tested.hits:
            stat = yield from story.camp.choose(f"{name}: heal a Serious Injury", {stat: stat for stat in stats})
            story.camp.change(handle, **{growth.lowered(stat): -1})
            story.say(f"{name} has its {stat} back.", tone=Tone.GOOD)


def _serious_injury(story: Story, handle: str) -> Steps[None]:
    camp, name, purpose = story.camp, story.name(handle), f"{story.name(handle)}: Serious Injury"
    (face,) = yield from story.roll(1, purpose)
    cures = (chem for chem in story.cards.of(ChemCard) if chem.effect == "Re-roll a Serious Injury")
    if options := {chem.id: f"Re-roll it with {chem.name}" for chem in cures if camp.stores[chem.id]}:
        prospect = f"The die shows {face}: it {_harm_done(_lowered_by(story, handle, face))}."
        if chem := (yield from story.choose_or_stop(purpose, options, prospect, "Let it stand")):
            camp.stores[chem] -= 1
            story.say(f"{name} takes {story.cards.name(chem)}, and re-rolls a {face}.")
            (face,) = yield from story.roll(1, f"{purpose}, re-rolled")
    stat = _lowered_by(story, handle, face)
    camp.change(handle, **{growth.lowered(stat) if stat else growth.ABSENT: 1})
    story.fresh_injuries.add((handle, stat))
    story.say(f"{name} {_harm_done(stat)}.", plain_throw("Serious Injury", [face]), tone=Tone.BAD)


def _lowered_by(story: Story, handle: str, face: int) -> str:
    """Nothing if the model is to be absent instead."""
    stat = SPECIAL[face - 1] if face <= len(SPECIAL) else ""
    return "" if stat in growth.serious_injuries(story.camp.members[handle].condition) else stat


def _harm_done(stat: str) -> str:
    return f"loses 1 {stat} until it is healed" if stat else "is absent from this Story Phase and the next game"
