"""The odds calculator's questions."""

from typing import ClassVar

from core.content.catalogue import Catalogue
from core.files.errors import RefusedError
from core.play.calculator.form import Form, Option, card_options
from core.play.calculator.questions import Calculator
from core.play.calculator.reckoning import Bar, Chart, Guess, Reckoning, Working, guess, likelihood
from core.play.presentation.lines import Tone
from core.play.presentation.previews import Addend
from core.rules.infinity_hacking import attempts, verbs
from core.rules.infinity_hacking.attempts import Attempt
from core.rules.infinity_hacking.cards import TrooperCard, WeaponCard
from core.rules.infinity_hacking.network import weaknesses_of
from core.rules.infinity_hacking.profiles import Profile, profile_of
from core.rules.infinity_hacking.programs import ProgramCard
from core.rules.infinity_hacking.showing.forecasts import save_in_words, score
from core.rules.infinity_hacking.showing.words import OUTCOMES
from core.script.wording import counted

_NOTHING = Option("none", "Nothing")


def a_firefight(cards: Catalogue, form: Form) -> Reckoning:
    form.section = "Active trooper"
    own = _trooper(cards, form, "rifleman")
    usual = own.weapons[0].id if own.weapons else ""
    weapon = cards.get(form.choice("Weapon", card_options(cards.of(WeaponCard)), usual), WeaponCard)
    inches, sheltered = form.number("Range in inches", 2, 96, 12), form.switch("In cover", default=False)
    form.section = "Target"
    foe = _trooper(cards, form, "rifleman")
    aro = form.choice("ARO", [*card_options(foe.weapons), Option(verbs.DODGE, "Dodge"), _NOTHING])
    cover, targeted = form.switch("In cover", default=False), form.switch("Targeted", default=False)
    if inches > weapon.reach:
        raise RefusedError(f"{weapon.name} reaches only {weapon.reach} inches.")

    def exchange(far: int) -> tuple[Attempt, Attempt | None]:
        shot = attempts.shot(own, weapon, weapon.burst, foe, far, cover=cover, targeted=targeted)
        if (gun := cards.find(aro, WeaponCard)) and far <= gun.reach:
            return shot, attempts.shot(foe, gun, 1, own, far, cover=sheltered)
        return shot, attempts.dodge(foe) if aro == verbs.DODGE else None

    ends = (end for end, _ in weapon.bands if end)
    trend = Chart("To wound, by range", tuple(Bar(f"{end}″", _affects(*exchange(end))) for end in ends))
    guesses = (*guess(own.card, "bs"), *guess(weapon, "damage", "burst"), *guess(foe.card, "bs", "ph", "arm"))
    return _reckoning(f"{own.card.name}’s {weapon.name}", own, foe, *exchange(inches), trend, guesses)


def a_hack(cards: Catalogue, form: Form) -> Reckoning:
    form.section = "Hacker"
    hackers = [card for card in cards.of(TrooperCard) if _attack_programs(profile_of(cards, card.id))]
    own = profile_of(cards, form.choice("Trooper", card_options(hackers), "hacker"))
    chosen = cards.get(form.choice("Program", card_options(_attack_programs(own)), "oblivion"), ProgramCard)
    form.section = "Target"
    possessed = chosen.target == "Possessed TAG"
    foe = _trooper(cards, form, "walker", possessed=possessed)
    defences = card_options(program for program in foe.programs if program.verb == verbs.DEFEND)
    aro = form.choice("ARO", [Option(verbs.RESET, "Reset"), *defences, _NOTHING])
    hint = "From Fairy Dust, or because the attack goes through an enemy Repeater."
    firewall = form.switch("Firewall", default=False, hint=hint) or foe.firewall
    targeted = form.switch("Targeted", default=False)
    exposed = weaknesses_of(foe, possessed=possessed)
    if chosen.target not in exposed:
        raise RefusedError(f"{chosen.name} cannot take {foe.card.name} as its target.")

    def hack(program: ProgramCard) -> Attempt:
        wip, bts = own.values["WIP"], foe.values["BTS"]
        return attempts.hack(wip, program, program.burst, bts, firewall=firewall, targeted=targeted)

    reply, legal = attempts.reply(foe.values["WIP"], aro, cards), (p for p in own.programs if p.target in exposed)
    trend = Chart("To take effect, by program", tuple(Bar(p.name, _affects(hack(p), reply)) for p in legal))
    guesses = (*guess(own.card, "wip"), *guess(foe.card, "wip", "bts"))
    return _reckoning(f"{own.card.name}’s {chosen.name}", own, foe, hack(chosen), reply, trend, guesses)


def a_face_to_face_roll(cards: Catalogue, form: Form) -> Reckoning:
    sides = []
    for section, burst in (("Active", 3), ("Reactive", 1)):
        form.section = section
        value = form.number("Success Value", 0, 32, 12, "With every modifier.")
        sides.append(Attempt((Addend("Success Value", value),), form.number("Burst", 1, 10, burst)))
    active, reactive = sides
    wins, loses = active.chance(reactive), reactive.chance(active)
    bars = Bar("Active wins", wins, Tone.GOOD), Bar("Neither", 1 - wins - loses), Bar("Reactive wins", loses, Tone.BAD)
    trend = tuple(Bar(f"Burst {dice}", active._replace(dice=dice).chance(reactive)) for dice in range(1, 7))
    chances = likelihood("that the active side wins", wins), likelihood("that it loses", loses)
    return Reckoning("A Face to Face roll", chances, Chart("Who wins", bars), Chart("The active side wins", trend))


def _trooper(cards: Catalogue, form: Form, default: str, *, possessed: bool = False) -> Profile:
    return profile_of(cards, form.choice("Trooper", card_options(cards.of(TrooperCard)), default), possessed=possessed)


def _attack_programs(hacker: Profile) -> list[ProgramCard]:
    return [program for program in hacker.programs if program.verb == verbs.HACK]


def _affects(attack: Attempt, reply: Attempt | None) -> float:
    return 1 - attack.failed_saves(reply).get(0, 0)


def _reckoning(
    means: str,
    own: Profile,
    foe: Profile,
    attack: Attempt,
    reply: Attempt | None,
    trend: Chart,
    guesses: tuple[Guess, ...],
) -> Reckoning:
    assert attack.payload
    chances = [likelihood(OUTCOMES[attack.payload.effect], _affects(attack, reply))]
    chances.append(likelihood("to hit", attack.chance(reply)))
    workings = [Working.of(score(own.card.name, attack.against(reply)))]
    if reply:
        workings.append(Working.of(score(foe.card.name, reply.against(attack))))
    if reply and reply.payload:
        chances.append(likelihood("to be wounded", _affects(reply, attack)))
    failed = sorted(attack.failed_saves(reply).items())
    bars = (Bar(counted(count, "failed save"), chance, Tone.GOOD if count else Tone.PLAIN) for count, chance in failed)
    return Reckoning(
        f"{means} at {foe.card.name}",
        tuple(chances),
        Chart("What the target suffers", tuple(bars)),
        trend,
        tuple(workings),
        (save_in_words(attack.payload),),
        tuple(dict.fromkeys((own.card.id, foe.card.id))),
        guesses,
    )


class HackingCalculator(Calculator):
    questions: ClassVar = {"A firefight": a_firefight, "A hack": a_hack, "A Face to Face roll": a_face_to_face_roll}
