"""The settings of a mission or a game: the rulebook's own options, and a switch for each of ten rulings."""

from typing import Annotated

from pydantic import Field

from core.files.record import WHOLE
from core.mission.options import Options, when_off

MOST_EXTRA_OPFOR = 2


class HouseRules(Options):
    # The other reading of a ruling.
    strict_corners: bool = False
    """Sight is blocked by any wall, closed door or model that it touches at a corner (R-3)."""
    opfor_full_speed: bool = False
    """The OPFOR use their full Speed for both Moves (R-8)."""
    opfor_unlock_doors: bool = False
    """A door that the OPFOR open stays unlocked (R-13)."""
    nothing_after_attack: bool = False
    """Not even a door may be worked after an attack (R-18)."""
    reactor_shoots_first: bool = False
    """A target's Fast Attack is a shot of its own, made before the attack (R-27)."""
    no_blast_reaction: bool = False
    """Nobody may react to a grenade's blast (R-49)."""
    silent_close_combat: bool = False
    """Close combat without a gun raises no alarm (R-58)."""
    offensive_defence: bool = False
    """Offensive programs may defend a Tactical Network (R-61)."""
    no_network_penalty: bool = False
    """There is no −3 for attacking a Tactical Network remotely (R-62)."""
    opfor_hunt: bool = False
    """With no alarms, the OPFOR hunt the nearest character (R-92)."""

    # What the rulebook leaves to the mission.
    master_key: Annotated[bool, when_off("The OPFOR cannot open locked doors.")] = True
    """The OPFOR open locked doors (HI-DOOR-7)."""
    tactical_response: bool = False
    """OPFOR Operations open with a Tactical Response card (HI-OPFOR-2)."""

    # The rulebook's optional and advanced rules.
    reuse_attack_card: bool = False
    """The attacker's card is also the hit location (HI-DMG-2)."""
    bank_resources: bool = False
    """Up to 2 System Resources may be kept on a background program (HI-CW-29)."""
    blank_cards: bool = False
    """In a skirmish, each deck has two blank cards and a hand is seven (HI-ADV-1)."""
    extra_opfor: Annotated[int, Field(ge=0, le=MOST_EXTRA_OPFOR), WHOLE] = 0
    """More models in the Security Protocol (HI-ADV-4)."""
    stronger_terminals: bool = False
    """Every Security Terminal has one more defender (HI-ADV-5)."""
    random_difficulty: bool = False
    """One of the ways to make the game harder is picked at random (HI-ADV-3)."""
    sided_locations: bool = False
    """Hits tell left limbs from right (HI-ADV-6)."""
    forcing_doors: bool = False
    """A character with a cyberarm or cyberlegs may force a locked door (HI-ADV-7)."""
    looting: bool = False
    """The fallen leave their equipment to be picked up (HI-ADV-9)."""
    security_breach: bool = False
    """Presence raises no alarm in the zone of a terminal that the team holds (HI-ADV-13)."""
    secret_agendas: bool = False
    """Each team draws a Secret Agenda (HI-ADV-14)."""
    collateral_damage: bool = False
    """A Collateral Damage card is drawn for each objective met and each terminal taken (HI-ADV-16)."""
    unexpected_events: bool = False
    """Each turn opens with an Unexpected Event (HI-ADV-18)."""
    hidden_objectives: bool = False
    """A Hidden Objectives card is drawn for each marker that is secured (HI-ADV-20)."""
