"""What Perks, Traits, Critical Effects and chems do, for cards, prompts and the reference page alike."""

from core.script.wording import counted

PERKS = {
    "Natural Leader": "Passes Confusion tests. Friends in its Control Area may test with its Intelligence.",
    "Inspirational": "Its Control Area is 2″ larger.",
    "Power Armor": "Holds 4 Harm, and ignores radiation and inflicted Fatigue.",
    "Sprint": "Goes 2″ further when it Gets Moving.",
    "Sticky Fingers": "Finds a second common chem, if the Rummage total covers both.",
    "Personal Stash": "Its crew buys common chems for 3 Caps less.",
    "Spotter": "Friends in its Control Area may re-roll one Rummage die.",
}
_EFFECTS = {
    "aim": "Take one more Fatigue for {bonus}.",
    "area": "Aim at a square and roll once, with no Bonus dice. Every model within {x}″ takes the Damage.",
    "cqb": "Cannot fire beyond its range.",
    "fast": "May attack twice in a turn.",
    "slow": "May attack once in a round.",
    "storm": "{bonus} within half range.",
    "unwieldy": "No Bonus dice with Strength under {x}.",
    "wind_up": "Engaging the target gives 2 Bonus dice, and not 1.",
    "pierce": "The target’s Endurance counts 1 lower.",
    "maim": "The target takes one more Harm.",
    "ignite": "Roll {x}d10. Each above the target’s Agility adds 1 Damage.",
    "suppress": "Roll {x}d10. If any is above the target’s Intelligence, it gains a Fatigue.",
    "poison": "Roll {x}d10. Each above the target’s Endurance is a Harm, or an Injury if it is Excess.",
    "meltdown": "The target tests 2E, and takes an Injury if it has fewer Hits than Harm.",
    "pushback": "Roll {x}d10. Each above the target’s Strength pushes it back 1″.",
}
_CHEMS = {
    "Bonus dice": "{bonus} on one attack.",
    "Bonus dice and less Fatigue": "{bonus} on one attack, and then the model loses a Fatigue.",
    "Perception": "+{x} Perception for one shot.",
    "Strength or Endurance": "+{x} Strength or Endurance for one test.",
    "Luck": "+{x} Luck for one test.",
    "Endurance": "+{x} Endurance against one attack.",
    "Remove Harm": "Removes {x} Harm.",
    "Remove Fatigue": "Removes {x} Fatigue.",
    "Ignore radiation": "The model ignores radiation this round.",
    "Control Area": "Control Area +{x}″ this turn.",
    "Control Area and Luck": "Control Area +{x}″ and Luck +1 this turn.",
    "Double Control Area": "Doubles the model’s Control Area for this game.",
    "Health": "+{x} Health for this game.",
    "Pass Confusion": "Passes a Confusion test that was failed.",
    "Choose a Rummage die": "Turns one Rummage die to any number.",
    "Re-roll a Serious Injury": "Re-rolls a Serious Injury, in the Story Phase.",
}


def effect(name: str, x: int) -> str:
    return _filled(_EFFECTS[name], x)


def chem(name: str, amount: int) -> str:
    return _filled(_CHEMS[name], amount)


def initial(stat: str) -> str:
    return stat if stat == "Health" else stat[0]


def hits(count: int) -> str:
    return counted(count, "Hit") if count else "no Hits"


def injuries(count: int) -> str:
    return counted(count, "Injury", "Injuries")


def _filled(text: str, x: int) -> str:
    return text.format(x=x, bonus=counted(x, "Bonus die", "Bonus dice"))
