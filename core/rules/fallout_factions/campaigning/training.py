"""Crew Training and Modify Weapons."""

from core.play.decisions import Steps
from core.play.presentation.lines import Tone
from core.rules.fallout_factions import growth, stores, wording
from core.rules.fallout_factions.campaigning.story import Story
from core.rules.fallout_factions.cards import MAKESHIFT
from core.rules.fallout_factions.growth import CHANGE_COSTS, CHANGE_PARTS, HARDER, LONGER, SPECIAL, Perk
from core.rules.fallout_factions.showing.dice import plain_throw
from core.script.wording import counted

_EXPERIENCE = 3, 4, 4, 5, 5, 6, 7
"""A Champion's price, by the Upgrades that it has."""
_UPGRADES = (
    *[("Strength",)] * 2,
    ("Perception",),
    ("Endurance",),
    *[("Charisma",)] * 2,
    ("Intelligence",),
    ("Agility",),
    SPECIAL,
    ("Luck", "Health"),
)
"""What each face of a d10 can raise."""
_LEARNABLE: tuple[Perk, ...] = "Inspirational", "Sprint", "Sticky Fingers", "Personal Stash", "Spotter"
_HIGHEST, _LUCKIEST = 9, 5


def trainees(story: Story) -> dict[str, int]:
    """Those who played and may have an Upgrade now, with its price in Experience."""
    found = {}
    for handle in story.present():
        had = growth.upgrades(story.camp.members[handle].condition)
        price = _EXPERIENCE[min(had, len(_EXPERIENCE) - 1)] - (0 if story.profile(handle).card.is_champion else 1)
        may = handle in story.aftermath.fielded and handle not in story.trained and had < 2 * (story.tier + 1)
        if may and price <= story.camp.stores[stores.EXPERIENCE] and _improvable(story, handle):
            found[handle] = price
    return found


def train(story: Story) -> Steps[None]:
    while prices := trainees(story):
        options = {handle: f"{story.name(handle)}, for {price} Experience" for handle, price in prices.items()}
        text = f"The crew has {story.camp.stores[stores.EXPERIENCE]} Experience."
        if not (handle := (yield from story.choose_or_stop("Crew Training", options, text))):
            return
        story.camp.stores[stores.EXPERIENCE] -= prices[handle]
        story.trained.add(handle)
        yield from _upgrade(story, handle)


def possible_changes(story: Story) -> list[tuple[str, str, str]]:
    """Each as a handle, a weapon and a change."""
    found = []
    for handle in story.present():
        own, had = story.profile(handle), growth.weapon_changes(story.camp.members[handle].condition)
        for weapon in own.weapons.values() if own.card.is_champion or not had else ():
            changes = (HARDER,) if weapon.type == "Melee" else (LONGER, HARDER)
            affordable = (change for change in changes if CHANGE_PARTS[change] <= story.camp.stores[stores.PARTS])
            if weapon.id != MAKESHIFT and (handle, weapon.id) not in story.modified:
                found += [(handle, weapon.id, change) for change in affordable if (change, weapon.id) not in had]
    return found


def modify(story: Story) -> Steps[None]:
    camp = story.camp
    while possible := possible_changes(story):
        text = f"The crew has {counted(camp.stores[stores.PARTS], 'Part')}."
        owners = {handle: story.name(handle) for handle, _, _ in possible}
        if not (handle := (yield from story.choose_or_stop("Modify whose weapon?", owners, text))):
            return
        theirs = {growth.changed(change, weapon): (weapon, change) for who, weapon, change in possible if who == handle}
        options = {
            name: f"{change_words(story.cards.name(weapon), change)}\n"
            f"{counted(CHANGE_PARTS[change], 'Part')}, and {CHANGE_COSTS[change]} more Reputation."
            for name, (weapon, change) in theirs.items()
        }
        chosen = yield from camp.choose(f"{story.name(handle)}: which change?", options, text)
        weapon, change = theirs[chosen]
        camp.stores[stores.PARTS] -= CHANGE_PARTS[change]
        camp.change(handle, **{chosen: 1})
        story.modified.add((handle, weapon))
        story.say(f"{story.name(handle)} now has {change_words(story.cards.name(weapon), change)}.", tone=Tone.GOOD)


def change_words(weapon: str, change: str) -> str:
    return f"{weapon} {growth.CHANGE_WORDS[change]}"


def _improvable(story: Story, handle: str) -> list[str]:
    """A Serious Injury makes no room for an Upgrade."""
    card, condition = story.profile(handle).card, story.camp.members[handle].condition
    limits = dict.fromkeys(growth.STATS, _HIGHEST) | {"Luck": _LUCKIEST, "Health": card.health + 1}
    return [s for s, most in limits.items() if getattr(card, s.lower()) + condition.get(growth.raised(s), 0) < most]


def _upgrade(story: Story, handle: str) -> Steps[None]:
    """Dice that offer nothing are rolled again."""
    name, own, stats = story.name(handle), story.profile(handle), list[str]()
    while not stats:
        faces = yield from story.roll(2, f"{name}: Upgrade")
        stats = [stat for stat in _improvable(story, handle) if any(stat in _UPGRADES[face - 1] for face in faces)]
        story.say(f"{name} trains, and rolls {faces[0]} and {faces[1]}.", plain_throw("Upgrade", faces, "Keep one"))
    costs = {stat: growth.upgrade_cost(stat, champion=own.card.is_champion) for stat in stats}
    options = {stat: f"{stat} {own.stats[stat] + 1}\n{cost} more Reputation." for stat, cost in costs.items()}
    stat = yield from story.camp.choose(f"{name}: choose an Upgrade", options)
    story.camp.change(handle, **{growth.raised(stat): 1})
    story.say(f"{name} gains 1 {stat}.", tone=Tone.GOOD)
    perks = {growth.learnt(perk): perk for perk in _LEARNABLE if perk not in own.perks}
    if perks and growth.upgrades(story.camp.members[handle].condition) % 2 == 0:
        options = {learnt: f"{perk}\n{wording.PERKS[perk]}" for learnt, perk in perks.items()}
        learnt = yield from story.camp.choose(f"{name}: choose a Perk", options, "Every second Upgrade brings one.")
        story.camp.change(handle, **{learnt: 1})
        story.say(f"{name} learns {perks[learnt]}.", tone=Tone.GOOD)
