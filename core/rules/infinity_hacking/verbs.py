"""The skills, by the verbs that declare them."""

from core.play.tabletop.errands import LEAVE, PICK_UP, SECURE

MOVE, OPEN, SHUT, DISCOVER, REMOUNT = "move", "open", "shut", "discover", "remount"
SHOOT, GUIDED, STRIKE, DODGE, RESET = "shoot", "guided", "strike", "dodge", "reset"
REPAIR, CLAIM, DEPLOY, JUMP = "repair", "claim", "deploy", "jump"

HACK, DEFEND, INTERCEPT, DEFLECT = "hack", "defend", "intercept", "deflect"
SUPPORT, UNLOCK, MASK, NOISE = "support", "unlock", "mask", "noise"
"""These eight run programs."""

SPLIT, PASS, CALL_IN, END_TURN, PLACE = "split", "pass", "call-in", "end-turn", "place"
"""These are answers, but not skills."""

SHORT_MOVEMENT = frozenset({MOVE, OPEN, SHUT, DISCOVER, REMOUNT, LEAVE})
BLOWS = frozenset({SHOOT, GUIDED, STRIKE})
ATTACKS = BLOWS | {HACK}
ROLLED = ATTACKS | {DODGE, RESET, DEFEND, DISCOVER, REPAIR, CLAIM, UNLOCK, MASK, NOISE}
"""In the roll that ends an Order. A Combat Jump and its interception are rolled before that."""

TITLES = {
    MOVE: "Move",
    OPEN: "Open",
    SHUT: "Shut",
    DISCOVER: "Discover",
    REMOUNT: "Remount",
    STRIKE: "CC Attack",
    DODGE: "Dodge",
    RESET: "Reset",
    REPAIR: "Repair",
    CLAIM: "Claim",
    JUMP: "Combat Jump",
    SECURE: "Secure",
    PICK_UP: "Pick up",
    LEAVE: "Leave",
    "initiative": "Initiative",
}
"""For those that go by no weapon's or program's name."""
