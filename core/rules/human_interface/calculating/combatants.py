"""Asking who fights, and with what."""

from typing import NamedTuple

from core.content.catalogue import Catalogue
from core.play.calculator.form import Form, Option, card_options
from core.rules.human_interface.calculating.stage import Stage
from core.rules.human_interface.cards import Gear, IdCard, Neurochip, Weapon
from core.rules.human_interface.real_world.strikes import UNARMED
from core.rules.human_interface.state import Model, Role
from core.rules.human_interface.telling.words import REACTIONS

_PLAYED = Option("healthy", "Healthy"), Option("crippled", "Crippled")
_OPFOR, _NEUTRAL = Option("opfor", "Run as OPFOR"), Option("neutral", "Neutral")
_OPEN_TO = {"character": tuple(REACTIONS), "opfor": ("dodge", "instinctive"), "neutral": ("instinctive",)}
_ROLES: dict[str, Role] = {"opfor": "opfor", "neutral": "neutral"}


class Combatant(NamedTuple):
    card: IdCard
    state: str
    extra: str

    @property
    def role(self) -> Role:
        return _ROLES.get(self.state, "character")

    def enter(self, stage: Stage, side: str, weapon: str) -> Model:
        return stage.enter(side, self.card, self.role, crippled=self.state == "crippled", extras=(self.extra, weapon))


def ask_who(cards: Catalogue, form: Form, *, is_target: bool) -> Combatant:
    models = cards.of(IdCard)
    offered = [
        *card_options((card for card in models if not card.opposition and not card.neutral), "Characters"),
        *card_options((card for card in models if card.opposition), "OPFOR"),
        *card_options((card for card in models if card.neutral and is_target), "Neutral"),
    ]
    usual = next((card.id for card in models if card.opposition == is_target), "")
    card = cards.get(form.choice("Model", offered, usual), IdCard)
    playable = _PLAYED * (card.cost is not None)
    states = (_NEUTRAL,) if card.neutral else (_OPFOR, *playable) if card.opposition else (*_PLAYED, _OPFOR)
    state = form.choice("State", states, hint="Only a model that a player fields can be Healthy or Crippled.")
    extras = [Option("", "Nothing"), *card_options(cards.of(Gear), "Gear")]
    extras += card_options(cards.of(Neurochip), "Neurochips")
    return Combatant(card, state, form.choice("Extra item", extras, hint="On top of its own equipment."))


def ask_reaction(form: Form, target: Combatant, but: tuple[str, ...]) -> str:
    hint = "The OPFOR Dodge while they can. A neutral model has only Instinctive, as has the target of a Fast Attack."
    offered = (Option(reaction, REACTIONS[reaction]) for reaction in _OPEN_TO[target.role] if reaction not in but)
    return form.choice("Reaction", offered, hint=hint)


def ask_weapon(cards: Catalogue, form: Form, bearer: Combatant) -> str:
    weapons = [weapon for weapon in cards.of(Weapon) if not weapon.explosive]
    others = [weapon for weapon in weapons if weapon.id not in bearer.card.equipment]
    carried = sorted((each for each in weapons if each not in others), key=lambda each: -each.reach)
    offered = [
        *(Option(weapon.id, weapon.name, "Its own") for weapon in carried),
        Option(UNARMED, "Bare hands", "Its own"),
        *card_options((weapon for weapon in others if not weapon.close_combat), "Guns"),
        *card_options((weapon for weapon in others if weapon.close_combat), "Close combat"),
    ]
    return form.choice("Weapon", offered)
