"""All that the cyberwarfare board shows, as plain data made from one side's view."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from core.play.decisions import Decision, Pick
from core.play.events import Event
from core.rules.human_interface.cyber import network, terminals
from core.rules.human_interface.secrets import FACE_DOWN, Installed
from core.rules.human_interface.state import NEUTRAL, OPFOR
from core.rules.human_interface.telling import cyber_lessons, cyber_previews, cyber_refusals
from core.rules.human_interface.telling.cyber_moves import Move, moves
from core.rules.human_interface.telling.cyber_odds import STAGES, Forecast
from core.rules.human_interface.telling.cyber_prompts import IN_THE_NETWORK
from core.rules.human_interface.telling.words import Names
from core.rules.human_interface.view import SideView
from core.script.wording import counted, sentence_case


@dataclass(frozen=True)
class Place:
    """Somewhere for a card, and what can be done with the card that is there."""

    held: Installed | None
    badge: str = ""
    moves: tuple[Move, ...] = ()
    why_not: str = ""
    hostile: bool = False
    fighting: bool = False


@dataclass(frozen=True)
class Target:
    """A terminal, or the rival's network."""

    title: str
    number: int | None
    holder: int | None
    """The team that has it, by its place in the mission's list."""
    standing: str
    places: tuple[Place, ...]
    moves: tuple[Move, ...]
    why_not: str
    fighting: bool
    is_network: bool = False


@dataclass(frozen=True)
class CyberBoard:
    step: str = ""
    lesson: str = ""
    targets: tuple[Target, ...] = ()
    network_title: str = ""
    spaces: tuple[Place, ...] = ()
    hand_title: str = ""
    hand: tuple[Place, ...] = ()
    resources: int = 0
    decks: tuple[str, ...] = ()
    odds: Forecast | None = None
    """Those that are shown until a move is pointed at."""

    def in_battle(self, odds: Forecast | None) -> "CyberBoard":
        """From when the last choice is made until the next is asked for."""
        return replace(self, step=cyber_lessons.BATTLE, lesson=cyber_lessons.IN_BATTLE, odds=odds)


def in_cyberwarfare(view: SideView) -> bool:
    return view.world.step in ("initiative", "refill", "cyberwarfare")


def cyber_board(
    view: SideView, decision: Decision | None, events: Sequence[Event] = (), *, veiled: bool = False
) -> CyberBoard:
    """If it is `veiled`, a rival is looking too, so it has only what every side knows."""
    asked = decision if decision and decision.kind in cyber_previews.KINDS else None
    step, lesson = cyber_lessons.lesson(view, asked) if asked else ("", cyber_lessons.AT_REST)
    ours = asked is not None and asked.side == view.side and not veiled
    return _Layout(view, asked if ours else None, veiled, None if asked else _beaten(view, events)).board(step, lesson)


class _Beaten(NamedTuple):
    terminal: str
    program: str
    behind: int
    """How many defenders are left."""


def _beaten(view: SideView, events: Sequence[Event]) -> _Beaten | None:
    """The defender that this side has just beaten, until the terminal either falls or holds."""
    fought = []
    for event in reversed(events):
        if event.kind in ("terminal-taken", "terminal-holds"):
            break
        if event.kind == "battle":
            fought.append(event.facts)
        elif event.kind == "hack":
            if fought and all(battle["won"] and battle["sides"][0] == view.side for battle in fought):
                return _Beaten(
                    event.facts["terminal"], fought[0]["programs"][1], event.facts["defenders"] - len(fought)
                )
            break
    return None


class _Layout:
    def __init__(self, view: SideView, decision: Decision | None, veiled: bool, beaten: _Beaten | None) -> None:
        self._beaten = beaten
        self._view, self._decision, self._veiled, self._names = view, decision, veiled, Names(view.setup)
        self._kind = decision.kind if decision else ""
        self._about = decision.about if decision else {}
        self._moves = moves(view, decision) if decision else []

    def board(self, step: str, lesson: str) -> CyberBoard:
        view, tn, guarding = self._view, self._view.network, self._kind == "guard-place"
        rival, hacker = view.setup.rival(view.side), f" · {self._names.model(tn.hacker)}" if tn.hacker else ""
        return CyberBoard(
            step=step,
            lesson=lesson,
            targets=(*self._terminals(), *([self._rival(rival)] if rival else [])),
            network_title=f"Tactical Network of {self._names.side(view.side)}{hacker}",
            spaces=tuple(self._space(space, held) for space, held in enumerate(tn.spaces)),
            hand_title="The terminal’s defenders" if guarding else f"Hand · {counted(len(tn.hand), 'card')}",
            hand=self._garrison() if guarding else self._hand(),
            resources=tn.resources,
            decks=tuple(self._decks()),
            odds=self._odds(),
        )

    def _odds(self) -> Forecast | None:
        """As things stand if the program is chosen, and until then the best on offer."""
        battles = [(move.cost, move.answer.verb != "none", move.odds) for move in self._moves if move.odds]
        if self._kind in ("booster", "boost"):
            return min(battles, key=lambda battle: battle[:2])[-1]
        return max((odds for *_, odds in battles), key=lambda odds: odds.chance, default=None)

    def _hand(self) -> tuple[Place, ...]:
        view, decision = self._view, self._decision
        if self._veiled:
            return (Place(Installed(FACE_DOWN, view.side)),) * len(view.network.hand)
        verbs = {offer.verb for offer in decision.offers if offer.pick is Pick.CARD} if decision else set()
        places = []
        for card, copies in Counter(view.network.hand).items():
            offered = self._offered(verbs.difference(IN_THE_NETWORK), target=card)
            held, program = Installed(card, view.side, face_up=True), view.setup.programs[card]
            why_not = cyber_refusals.why_not_from_hand(view, decision, program) if decision and not offered else ""
            places.append(Place(held, f"×{copies}" * (copies > 1), offered, why_not))
        return tuple(places)

    def _garrison(self) -> tuple[Place, ...]:
        places = []
        for place, held in enumerate(self._view.garrison(self._about["terminal"])):
            offered = self._offered(("replace", "boost"), using=network.space_name(place))
            places.append(Place(held, "", offered, "It has a booster already." * (not offered)))
        return tuple(places)

    def _space(self, space: int, held: Installed | None) -> Place:
        if held is None:
            return Place(None)
        view, decision = self._view, self._decision
        hostile, fighting = held.owner != view.side, space == self._about.get("space")
        offered = self._offered(IN_THE_NETWORK, using=network.space_name(space))
        if fighting and self._kind == "boost":
            offered = tuple(self._moves)
        why_not = cyber_refusals.why_not_from_network(view, decision, held) if decision and not offered else ""
        secret = view.setup.skirmish and not held.face_up
        badge = "Infection" if hostile else f"{held.banked} SR banked" if held.banked else "Face down" * secret
        return Place(self._shown(held), badge, offered, why_not, hostile, fighting)

    def _terminals(self) -> Iterable[Target]:
        view, control = self._view, self._view.world.control
        hacker, wanted = view.world.models.get(view.network.hacker), terminals.open_terminals(view, view.side)
        for terminal in view.setup.mission.board.terminals:
            name, owner = terminal.id, control.get(terminal.id)
            if owner is None and name not in wanted:
                continue
            facts = (
                []
                if owner is None
                else ["Yours" if owner == view.side and not self._veiled else self._names.side(owner)]
            )
            if hacker and owner != view.side:
                remote = terminals.terminal_battle(view, hacker, name).penalty
                facts.append("Remote: −3" if remote else "Direct: no penalty")
            offered, fighting = self._offered(("hack", "terminal"), target=name), self._is_fought_over("terminal", name)
            yield Target(
                sentence_case(self._names.terminal(name)),
                terminal.number,
                None if owner is None else view.setup.sides.index(owner),
                " · ".join(facts),
                self._defenders(name, fighting=fighting),
                offered,
                cyber_refusals.why_not_attack(view, name) if self._kind == "cyberwarfare" and not offered else "",
                fighting,
            )

    def _defenders(self, terminal: str, *, fighting: bool) -> tuple[Place, ...]:
        view, beaten = self._view, self._beaten
        stack = view.garrison(terminal) if view.world.control.get(terminal) == view.side else view.defenders(terminal)
        places = tuple(Place(self._shown(held), fighting=fighting and not n) for n, held in enumerate(stack))
        if beaten and beaten.terminal == terminal:
            return (Place(Installed(beaten.program, OPFOR, face_up=True), "Beaten"), *places[: beaten.behind])
        return places

    def _rival(self, rival: str) -> Target:
        view, theirs, offered = self._view, self._view.network_of(rival), self._offered(("intrude",))
        places = tuple(
            Place(
                held and self._shown(held),
                moves=self._offered(("space",), target=network.space_name(space)),
                hostile=held is not None and held.owner != rival,
            )
            for space, held in enumerate(theirs.spaces)
        )
        return Target(
            self._names.side(rival),
            None,
            view.setup.sides.index(rival),
            f"{theirs.resources} SR · {theirs.hand_size} in hand",
            places,
            offered,
            cyber_refusals.why_not_attack(view) if self._kind == "cyberwarfare" and not offered else "",
            self._is_fought_over("network", rival),
            is_network=True,
        )

    def _decks(self) -> Iterable[str]:
        view, rival = self._view, self._view.setup.rival(self._view.side)
        laid = [*view.network.spaces, *(view.network_of(rival).spaces if rival else ())]
        laid += [held for terminal in view.setup.terminals for held in view.garrison(terminal)]
        out = len(view.network.hand) + sum(len(held.cards) for held in laid if held and held.owner == view.side)
        yield f"Deck and discards: {len(view.setup.program_decks[view.side]) - out}"
        for owner in () if self._veiled else (OPFOR, rival) if rival else (OPFOR,):
            if top := view.deck_top(owner):
                yield f"Next for {self._names.side(owner)}: {', '.join(map(self._names.card, top))}"

    def _is_fought_over(self, kind: str, target: str) -> bool:
        return self._kind in STAGES and (self._about["battle"].kind, self._about["battle"].target) == (kind, target)

    def _offered(self, verbs: Iterable[str], **parts: str) -> tuple[Move, ...]:
        return tuple(
            move
            for move in self._moves
            if move.answer.verb in verbs and all(getattr(move.answer, part) == value for part, value in parts.items())
        )

    def _shown(self, held: Installed) -> Installed:
        if not self._veiled:
            return held
        # A booster that has been sniffed is no longer marked as hidden, although only one side has seen it.
        return held._replace(booster_hidden=held.booster_hidden or bool(held.seen_by)).as_seen_by(NEUTRAL)
