"""What ties a game to the campaign that it is played for."""

from core.files.record import Id, Record


class Entrants(Record):
    """A campaign's squad."""

    team: int
    members: tuple[Id, ...]
    """The campaign's ids for them, in the order that the mission lists them."""


class Ticket(Record):
    """It is saved with the game, so the result finds its way back whenever the game is finished."""

    id: Id
    """A campaign takes one result for each."""
    campaign: Id
    """The campaign's `uid`, which it keeps when its file is moved."""
    path: str
    """Where that file was."""
    title: str
    """The campaign's."""
    chapter: Id
    squads: dict[str, Entrants]
    """By the id of the mission's team that each plays as."""
