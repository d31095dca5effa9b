"""Missions, packs and a design that between them give every field a value."""

import base64

from campaign.design.model import Design
from core.content.custom import OWN, CustomPack
from core.mission.file import read_mission, shipped_missions
from core.mission.model import DEFAULT_RULESET, Mission

PICTURE = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
PORTRAIT = base64.b64decode(PICTURE)

_BOARD = {
    "tiles": [
        {"id": "lobby", "name": "Lobby", "at": "A1", "size": [4, 3], "tac": 1},
        {"id": "nook", "at": "A4", "shape": ["##", "#."], "area": "lobby"},
        {"id": "vault", "name": "Sejf Łucji", "at": "E1", "size": [4, 3]},
        {
            "id": "duct",
            "kind": "hallway",
            "at": "E4",
            "size": [4, 1],
            "source": {"tile": "a", "side": 1, "rotation": 1},
        },
    ],
    "walls": [["B1", "C1"]],
    "openings": [["E3", "E4"]],
    "doors": [
        {"id": "gate", "edges": [["D2", "E2"], ["D3", "E3"]], "terminal": 1, "locked": False},
        {"id": "flap", "edges": [["H3", "H4"]], "open": True},
    ],
    "terminals": [{"id": "desk", "at": "C1", "number": 1, "strength": 2}],
    "markers": [
        {"id": "start", "kind": "start", "at": "A1", "team": "crew"},
        {"id": "start-2", "kind": "start", "at": "A2"},
        {"id": "street", "kind": "exit", "at": "A5"},
        {"id": "drive", "kind": "objective", "name": "the drive", "at": "H1"},
        {"id": "stairs", "kind": "entry", "at": "G4"},
        {"id": "beam", "kind": "token", "tag": "A", "at": "F2"},
    ],
    "labels": [{"at": "C5", "text": "Street <below> & “yard”"}],
    "backdrop": {"offset": [-1, 0], "size": [9.5, 5], "picture": PICTURE},
}
_OBJECTIVES = [
    {"id": "break-in", "kind": "hack", "target": "desk", "by_turn": 5, "text": "Find the code.", "team": "crew"},
    {"id": "steal", "kind": "carry", "target": "drive", "area": "lobby", "after": ["break-in"], "hidden": True},
    {"id": "rescue", "kind": "escort", "target": "doctor", "optional": True, "reward": [{"verb": "heal"}]},
    {"id": "stay", "kind": "survive", "count": 2, "turns": 2, "optional": True, "points": 2},
]
_TEST = {"verb": "test", "what": "mental", "then": [{"verb": "set-flag", "flag": "seen"}], "else": [{"verb": "stun"}]}
_TRIGGERS = [
    {
        "id": "wire",
        "name": "The wire",
        "when": "turn-start",
        "turn": 1,
        "secret": True,
        "if": [{"test": "terminal-held", "terminal": "desk", "not": True}, {"test": "alarms", "at_most": 5}],
        "do": [{"verb": "choice", "text": "Cut it?", "team": "crew", "options": [{"text": "Yes", "do": [_TEST]}]}],
    },
    {"when": "model-down", "group": "guards", "repeat": True, "do": [{"verb": "count", "counter": "n", "amount": 1}]},
    {"when": "counter-changed", "counter": "n", "at_least": 2, "do": [{"verb": "lock", "door": "gate"}]},
    {"when": "marker-reached", "marker": "beam", "do": [{"verb": "spawn", "card": "my-opfor", "at": "H2", "count": 1}]},
    {"when": "model-down", "neutral": "doctor", "do": [{"verb": "draw", "deck": "collateral-damage"}]},
    {
        "when": "area-entered",
        "area": "vault",
        "do": [
            {"verb": "modify", "who": "team", "what": "speed", "amount": 1, "lasts": "turn"},
            {"verb": "reveal", "objective": "steal"},
        ],
    },
]
_MEMBERS = [
    {"card": "len-ka", "name": "Léna", "condition": {"wounds": 1}},
    {"card": "morgan", "equipment": ["my-weapon"]},
]


def mission(game):
    """A dice game's is one that it ships."""
    if game != DEFAULT_RULESET:
        shipped = read_mission(shipped_missions(game)[0])
        return shipped.but(board=shipped.board.but(diagonals="equal"), packs=[game])
    return Mission(
        title="The Vault",
        author="Breachplan",
        briefing="In and out.\nNo names.",
        endings={"win": "Away.", "loss": "Caught.", "draw": "Neither."},
        turn_limit=6,
        options={"looting": True, "master-key": False},
        packs=[game],
        board=_BOARD,
        teams=[{"id": "crew", "name": "The crew", "budget": 900, "size": 3, "members": _MEMBERS}],
        opposition=[
            {"id": "guards", "card": "my-opfor", "equipment": ["my-weapon"], "count": 2, "at": ["G2"]},
            {"card": "black-site-agent", "at": ["F4"], "reinforce": False},
        ],
        neutrals=[{"id": "doctor", "card": "defecting-scientist", "name": "The doctor", "at": "G1"}],
        objectives=_OBJECTIVES,
        triggers=_TRIGGERS,
        notes=[{"text": "Too easy?", "at": "D2", "turn": 2}],
    )


def pack(rules):
    """A card of each kind, copied from the fullest that is shipped; a deck; and changes to other packs' cards."""
    cards = []
    for kind in rules.card_kinds:
        fullest = max((card.to_json() for card in rules.cards if card.kind == kind), key=len)
        cards.append(fullest | {"id": OWN + kind, "name": f"Own {kind}", "origins": {"name": "owner"}, "sources": {}})
    cards[0] |= {"picture": PICTURE, "origins": {"name": "public"}, "sources": {"name": "A review"}}
    ability = {"when": "use", "on": "patient", "cost": {"ap": 1}, "uses": 2, "do": [{"verb": "heal", "who": "target"}]}
    if rules.id == DEFAULT_RULESET:
        cards.append({"id": "my-kit", "kind": "gear", "name": "Kit", "type": "Aid", "cost": 5, "abilities": [ability]})
    cards += [{"id": rules.standard_team[0].card, "cost": 41}, {"id": "anothers", "patch": True, "cost": 3}]
    decks = [{"id": "my-deck", "name": "Own deck", "cards": {cards[-3]["id"]: 2}}]
    contents = {"title": "Own cards", "ruleset": rules.id, "cards": cards, "decks": decks}
    return CustomPack.parse(rules.id, contents, rules.id)


def design():
    vault = mission(DEFAULT_RULESET).but(notes=())
    board = {"tiles": _BOARD["tiles"][:1], "markers": _BOARD["markers"][1:2]}
    wait = Mission(title="Wait", board=board, objectives=[{"id": "wait", "kind": "survive"}])
    well = {"results": ["win", "draw"], "met": ["steal"], "missed": ["rescue"], "flags": ["seen"], "without": ["lost"]}
    first = {"source": f"{DEFAULT_RULESET}.mission.json", "story": "It begins.", "opening": True, "choice": True}
    rewards = [{"id": "prize", "when": well, "money": 50, "items": ["my-kit"]}]
    return Design(
        title="The Job",
        author="Breachplan",
        story="A call comes.",
        budget=700,
        house_rules={"resale": 75},
        chapters=[
            {"id": "vault", "mission": vault, "at": [0, -40], "rewards": rewards, **first},
            {"id": "wait", "mission": wait, "needs_all": True},
        ],
        endings=[{"id": "free", "title": "Free", "story": "It ends.", "at": [600, 0]}],
        links=[
            {"after": "vault", "unlocks": "wait", "when": well, "story": "Lie low."},
            {"after": "wait", "unlocks": "free"},
        ],
    )
