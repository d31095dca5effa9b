"""The house rules between missions. Every figure here is invented."""

from typing import Annotated

from pydantic import Field

from core.mission.options import Options
from core.play.campaigning import shown_as

Credits = Annotated[int, Field(ge=0, le=99_999)]
Few = Annotated[int, Field(ge=0, le=9)]
Percent = Annotated[int, Field(ge=0, le=100)]


class CampaignRules(Options):
    pay_for_a_win: Annotated[Credits, shown_as("For a win", "Pay")] = 80
    """Credits for winning a mission."""
    pay_for_a_draw: Annotated[Credits, shown_as("For a draw", "Pay")] = 50
    """Credits for a draw."""
    pay_for_a_loss: Annotated[Credits, shown_as("For a loss", "Pay")] = 30
    """Credits for losing, so that a bad night is not the end."""
    pay_per_objective: Annotated[Credits, shown_as("For each objective", "Pay")] = 10
    """Credits for each objective that is met, win or lose."""

    carry_wounds: Annotated[bool, shown_as("Wounds carry over", "Injuries")] = True
    """A character starts the next mission as wounded or Crippled as they ended the last."""
    recovery_games: Annotated[Few, shown_as("Games missed when knocked out", "Injuries")] = 1
    """How many games a character sits out after ending a mission unconscious."""
    healed_by_resting: Annotated[Few, shown_as("Wounds healed by resting", "Injuries")] = 2
    """For each game sat out. A Crippled character with no wounds left to heal turns Healthy."""
    lying_low: Annotated[Credits, shown_as("Price of lying low", "Injuries")] = 30
    """Credits for the whole team to rest for as long as one game takes."""

    price_of_a_wound: Annotated[Credits, shown_as("Heal a wound", "Clinic")] = 5
    """Credits for each wound."""
    price_of_surgery: Annotated[Credits, shown_as("Turn Healthy", "Clinic")] = 25
    """Credits to turn a Crippled character back to an unwounded Healthy side."""
    price_of_therapy: Annotated[Credits, shown_as("Remove 1 Cybershock", "Clinic")] = 10
    """Credits for each point. What equipment gives cannot be treated."""
    price_of_a_quick_recovery: Annotated[Credits, shown_as("Miss one game fewer", "Clinic")] = 30
    """Credits for each game that a character no longer has to sit out."""

    carry_cybershock: Annotated[bool, shown_as("Cybershock carries over", "Cybershock")] = True
    """Cybershock gained in a mission stays until it is treated."""
    lose_cyberpsychos: Annotated[bool, shown_as("Cyberpsychos are lost", "Cybershock")] = True
    """A character who reaches 10 Cybershock never plays again. Otherwise they recover as if knocked out."""

    keep_loot: Annotated[bool, shown_as("Keep loot", "Property")] = True
    """What is picked up in a mission that allows looting goes to the armoury."""
    resale: Annotated[Percent, shown_as("Resale, in percent", "Property")] = 50
    """What selling or dismissing returns. Anything bought since the last game is refunded in full."""
