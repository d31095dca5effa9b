"""The words that generated missions are told in. All of them are invented, and none is the game's own story."""

from collections.abc import Mapping
from typing import NamedTuple


class Tale(NamedTuple):
    """One of each is picked. A blank is filled from the plot's names."""

    nouns: tuple[str, ...]
    """For the end of a title."""
    hooks: tuple[str, ...]
    orders: tuple[str, ...]
    wins: tuple[str, ...]
    losses: tuple[str, ...]


ADJECTIVES = (
    *("Hostile", "Quiet", "Late", "Final", "Midnight", "Unscheduled", "Overnight", "Early"),
    *("Routine", "Discreet", "Involuntary", "Short-Notice", "Unpaid", "Emergency", "Private", "Off-Book"),
)
FIRMS = (
    *("Halcyon Mutual", "Orrery Biologics", "Tessellate", "Norrland Cold Chain", "Pale Harbour", "Quill & Varga"),
    *("Meridian Custody", "Sable Logistics", "Lumen Assurance", "Okabe-Strand", "Greywater Civic", "Fathom Optics"),
)
CLIENTS = (
    *("a union lawyer", "a rival’s finance director", "a retired judge", "a voice on a rented line"),
    *("a journalist with one story left", "a nervous insurer", "the founder’s daughter"),
)
SURNAMES = "Achebe", "Brandt", "Castellan", "Duarte", "Eklund", "Farouk", "Ishida", "Marchetti", "Novak", "Oyelaran"
PRIZES = (
    *("the prototype eye", "the cipher wheel", "the seed culture", "the founder’s backup"),
    *("the flight recorder", "the signing chip", "the second ledger", "the antidote"),
)
"""Each is one thing, as the tales call it "it"."""
SECRETS = (
    *("the real casualty figures", "a list of the officials on its payroll", "the recall that it never issued"),
    *("next quarter’s evictions", "the override codes for its implants", "the results of a trial that it denies"),
)
"""Some speak of the firm as "it", so a tale names the firm first. Some are plural, so no tale calls one "it"."""
MACHINES = "the coolant pump", "the main breaker", "the backup array", "the fuel line", "the air plant", "the uplink"

WAYS_IN = (
    "You start in the {entrance}.",
    "A borrowed pass gets you as far as the {entrance}.",
    "A cleaner has left you a way into the {entrance}.",
    "You come up through the floor of the {entrance}.",
)
GATES = (
    "The way into the {sealed} is locked, and answers to {terminal} in the {room}.",
    "{terminal}, in the {room}, unlocks the way into the {sealed}.",
    "To get into the {sealed}, take {terminal} in the {room}.",
)
SHORTCUTS = (
    "The door between the {near} and the {far} is locked too: hack {terminal} in the {room}, or go round.",
    "{terminal}, in the {room}, opens a shortcut from the {near} to the {far}, if you think it worth the time.",
)
OPPOSITION = (
    "Expect {guard} patrols, with replacements arriving in {entries}.",
    "{guard} patrols walk the floor, and more will come in through {entries}.",
    "Drop one of the {guard} patrols, and another turns up in {either_entry}.",
)
HEAVIES = "Security has something tougher too: the {heavy}."

TALES: Mapping[str, Tale] = {
    "heist": Tale(
        ("Withdrawal", "Acquisition", "Collection", "Transfer", "Stocktake", "Repossession"),
        (
            "{firm} has {prize} under lock and key, and {client} will pay to change that.",
            "Tomorrow {firm} moves {prize} somewhere that you will never get into. That leaves tonight.",
            "According to {firm}, {prize} went up in a fire. {client} knows better.",
        ),
        (
            "Carry {prize} from the {goal} to the exit in the {exit}. At least {leavers} of you must get out.",
            "Lift {prize} from the {goal}, then get it and at least {leavers} of the team to the exit in the {exit}.",
        ),
        (
            "By dawn {prize} has changed hands twice, and {firm} cannot even report the theft.",
            "You hand over {prize} in a car park. Nobody counts the money until the engine is running.",
        ),
        ("{firm} changes the locks, and {prize} is never seen again.", "The fee goes back where it came from."),
    ),
    "hack": Tale(
        ("Audit", "Disclosure", "Login", "Update", "Enquiry", "Backup"),
        (
            "{firm} keeps {secret} on a machine that has never touched the net.",
            "{firm} has the only copy of {secret}, and {client} would like a second.",
            "{client} has asked {firm} politely for {secret}. You are the second request.",
        ),
        (
            "Hack {gates}, and also the core terminal, which is in the {goal}.",
            "The core terminal is in the {goal}. Hack that, and {gates} as well.",
        ),
        (
            "The copy takes four seconds. {firm} will be answering for it for years.",
            "The core gives up everything, and thanks you for your visit.",
        ),
        ("Somebody pulls a plug, and the core is a warm, empty box.", "{firm} logs the attempt and bills you for it."),
    ),
    "rescue": Tale(
        ("Discharge", "Resignation", "Release", "Checkout", "Leave", "Relocation"),
        (
            "{person} gave notice to {firm} a month ago, and has not been home since.",
            "{firm} says that {person} is on sabbatical. {client} has had a note that says otherwise.",
            "{person} is due to testify against {firm} on Monday, and is being kept from it.",
        ),
        (
            "Lead {person} from the {goal} to the exit in the {exit}. At least {leavers} of you must follow them out.",
            "{person} is in the {goal}. Get them to the exit in the {exit}, with at least {leavers} of you behind.",
        ),
        (
            "{person} says nothing for six blocks, and then asks what day it is.",
            "In the van, {person} starts dictating. {firm} will not enjoy it.",
        ),
        ("{firm} announces that {person} has signed for ten more years.", "The van waits an hour, and leaves empty."),
    ),
    "hunt": Tale(
        ("Retirement", "Dismissal", "Severance", "Appraisal", "Succession", "Redundancy"),
        (
            "{person} of {firm} signed off a district’s water as safe. The district has taken up a collection.",
            "No court will touch {person} while {firm} pays the judges, so {client} has come to you.",
            "{person} sold your last crew to {firm}, and is working late tonight.",
        ),
        (
            "{person} is in the {goal}, and will not come out. Go in and finish it.",
            "Eliminate {person}, who has holed up in the {goal}.",
        ),
        (
            "{firm} thanks {person} for years of service. The post is filled by lunch.",
            "The desk lamp is still on when you leave.",
        ),
        ("{person} is promoted, and moves to a floor with no windows.", "{person} has your faces now, and a budget."),
    ),
    "sabotage": Tale(
        ("Maintenance", "Downtime", "Shutdown", "Renovation", "Write-Off", "Outage"),
        (
            "At six, {firm} switches on a system that can find anyone in the city. Your friends like being lost.",
            "{client} has bet heavily against {firm}, and does not believe in luck.",
            "{firm} has broken a strike with machines. The strikers would like to return the favour.",
        ),
        ("Set a charge on {machines}.", "Blow up {machines}."),
        (
            "From the bridge, you watch the lights of {firm} go out floor by floor.",
            "It is a small noise, for the money that it costs {firm}.",
        ),
        ("{firm} opens on time.", "An engineer finds your work, and tidies it into a bin."),
    ),
    "hold-out": Tale(
        ("Broadcast", "Occupancy", "Bulletin", "Announcement", "Sit-In", "Transmission"),
        (
            "{firm} knows that you have {secret}, and can jam every transmitter but its own.",
            "{firm} has buried {secret}. {client} wants the whole city to know by breakfast.",
            "No channel will run a word against {firm}, so you will send out {secret} from its own roof.",
        ),
        (
            "Start the uplink in the {goal}, then hold that room, with no enemy in it, for {turns} turns running.",
            "The uplink is in the {goal}. Start it, stay there, and keep enemies out for {turns} turns running.",
        ),
        (
            "The last packet leaves the roof. Across the city, phones begin to light up.",
            "{firm} issues a denial, and so tells everyone who missed it.",
        ),
        ("The signal dies in the middle of a word.", "{firm} apologises for a brief fault in its service."),
    ),
    "escape": Tale(
        ("Departure", "Exit", "Walkout", "Evacuation", "Absence", "Getaway"),
        (
            "The job was a trap. {firm} has sealed the building, with you inside it.",
            "You have what you came for, but {client} has sold your way home to {firm}.",
            "Your driver has gone, your passes have stopped working, and {firm} is searching floor by floor.",
        ),
        (
            "The only exit is in the {exit}. Get at least {leavers} of the team through it.",
            "At least {leavers} of you must leave by the exit in the {exit}.",
        ),
        ("It is raining outside, and nobody complains.", "{firm} searches an empty building until morning."),
        ("The shutters come down.", "{firm} finds a use for every part of you."),
    ),
}
