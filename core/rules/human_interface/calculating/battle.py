"""The odds of one battle between two programs."""

from collections.abc import Iterator
from dataclasses import dataclass

from core.content.catalogue import Catalogue
from core.files.errors import RefusedError
from core.play.calculator.form import Form, Option, card_options
from core.play.calculator.reckoning import Bar, Chart, Reckoning, Working, guess, likelihood
from core.play.presentation.lines import Tone
from core.play.presentation.previews import Score
from core.rules.human_interface.calculating.stage import ATTACKERS, DEFENDERS, TERMINAL, Stage, ask_about_text
from core.rules.human_interface.cards import IdCard, Program
from core.rules.human_interface.cyber import battles, intrusion, terminals
from core.rules.human_interface.cyber.battles import MOST_BOOST, Battle, Fighter
from core.rules.human_interface.prospects import Prospect
from core.rules.human_interface.secrets import Installed
from core.rules.human_interface.state import OPFOR
from core.rules.human_interface.telling.cyber_sums import Sum
from core.script.wording import signed

_OCCASIONS = {
    "terminal": "Hacking a terminal",
    "network": "Attacking a network",
    "counterattack": "A terminal’s counterattack",
    "purge": "Purging an infection",
}
_REACHES = {"direct": 1, "remote": 2}
_SWING = 5


@dataclass(frozen=True)
class _Party:
    program: Program | None
    booster: Program | None
    hacker: IdCard | None
    boost: int

    @property
    def programs(self) -> list[Program]:
        return [each for each in (self.program, self.booster) if each]

    def enter(self, stage: Stage, side: str) -> Fighter:
        """With no hacker, it is the OPFOR's."""
        owner = side if self.hacker else OPFOR
        held = Installed(self.program.id, owner, self.booster.id if self.booster else "") if self.program else None
        return Fighter(owner, held, stage.enter(side, self.hacker) if self.hacker else None, boost=self.boost)


def battle(cards: Catalogue, form: Form) -> Reckoning:
    form.section = "Setting"
    occasion = form.choice("Battle", (Option(*each) for each in _OCCASIONS.items()))
    reach = "direct"
    if occasion in ("terminal", "network"):
        reach = form.choice("Reach", (Option("direct", "Side by side"), Option("remote", "Remote")))
    with_text = ask_about_text(form)
    form.section = "Attacker"
    first = _ask_party(cards, form, offensive=occasion != "purge", has_hacker=occasion != "counterattack")
    form.section = "Defender"
    is_network = occasion in ("network", "counterattack")
    second = _ask_party(cards, form, offensive=occasion == "purge", has_hacker=is_network, optional=is_network)
    _check(occasion, first.program, second.program)

    stage = Stage(cards)
    attacker, defender = first.enter(stage, ATTACKERS), second.enter(stage, DEFENDERS)
    fought = _begin(stage, occasion, _REACHES[reach], attacker, defender)
    attack, defence = _score(stage, fought, attacker, defending=False), _score(stage, fought, defender, defending=True)
    hackers, lead = (attacker.hacker, defender.hacker), attack.total - defence.total
    draws, programs = Prospect(stage.match, hackers, with_text=with_text), [*first.programs, *second.programs]
    chance, strengths = draws.win_chance(lead), [each for card in programs for each in guess(card, "strength")]
    named = (term.name for score in (attack, defence) for term in score.terms)
    names = [*named, *(score.title for score in (attack, defence) if any(t.name == "Its text" for t in score.terms))]
    return Reckoning(
        f"{attack.title} against {defence.title if second.program else 'no program'}",
        (likelihood("to win", chance), likelihood("to lose", 1 - chance)),
        Chart("The attacker’s total less the defender’s", tuple(_margins(draws, lead))),
        Chart("Chance to win, with more or less Strength", tuple(_swings(draws, lead))),
        (Working.of(attack), Working.of(defence)),
        ("The higher total wins, and the defender takes a tie.", *stage.text_notes(draws)),
        tuple(card.id for card in programs),
        stage.guesses(strengths, [*names, *draws.texts(0), *draws.texts(1)], *programs),
    )


def _ask_party(cards: Catalogue, form: Form, *, offensive: bool, has_hacker: bool, optional: bool = False) -> _Party:
    programs = cards.of(Program)
    swords = card_options((each for each in programs if each.offensive), "Offensive")
    shields = card_options((each for each in programs if each.defensive), "Defensive")
    offered = [*(swords + shields if offensive else shields + swords), *[Option("", "None", "Undefended")] * optional]
    program = cards.find(form.choice("Program", offered, offered[0].value if offered else ""), Program)
    booster = hacker = None
    if program:
        boosters = [Option("", "None"), *card_options(each for each in programs if each.booster)]
        booster = cards.find(form.choice("Booster", boosters), Program)
    if has_hacker:
        hackers = [card for card in cards.of(IdCard) if "Hacker" in card.classes]
        listed = reversed(hackers) if optional else hackers  # So that at first nobody fights themselves.
        hacker = cards.get(form.choice("Hacker", (Option(card.id, card.name) for card in listed)), IdCard)
    return _Party(program, booster, hacker, form.number("SR boost", 0, MOST_BOOST, 0) if hacker and program else 0)


def _check(occasion: str, attacker: Program | None, defender: Program | None) -> None:
    assert attacker
    if attacker.offensive == (occasion == "purge"):
        wanted = "a Defensive program can purge" if attacker.offensive else "an Offensive program can attack"
        raise RefusedError(f"{attacker.name} is of the wrong kind: only {wanted}.")
    if defender and occasion != "terminal" and defender.offensive != (occasion == "purge"):
        wanted = "a Defensive program can defend" if defender.offensive else "an Offensive program can infect"
        raise RefusedError(f"{defender.name} is of the wrong kind: only {wanted} a network.")


def _begin(stage: Stage, occasion: str, distance: int, attacker: Fighter, defender: Fighter) -> Battle:
    match, hacker = stage.match, attacker.hacker
    if hacker is None:
        return Battle("network", DEFENDERS)
    stage.stand(hacker, distance)
    if occasion == "terminal":
        return terminals.terminal_battle(match, hacker, TERMINAL)
    if occasion == "network":
        return intrusion.network_battle(match, hacker, DEFENDERS, DEFENDERS)
    assert defender.held
    match.secrets.networks[ATTACKERS].spaces[0] = defender.held.revealed()
    match.refresh_auras()
    return Battle("purge", defender.held.program)


def _score(stage: Stage, fought: Battle, fighter: Fighter, *, defending: bool) -> Score:
    terms = battles.terms(stage.match, fought, fighter, defending=defending)
    brought = Sum.of(stage.match.setup, fighter.held.program if fighter.held else None, terms)
    return Score(brought.title, brought.terms)


def _margins(draws: Prospect, lead: int) -> Iterator[Bar]:
    for margin, chance in sorted(draws.margins(lead).items()):
        yield Bar(signed(margin) if margin else "Tie", chance, Tone.GOOD if margin > 0 else Tone.BAD)


def _swings(draws: Prospect, lead: int) -> Iterator[Bar]:
    for more in range(-_SWING, _SWING + 1):
        yield Bar(signed(more) if more else "Now", draws.win_chance(lead + more), Tone.QUIET if more else Tone.PLAIN)
