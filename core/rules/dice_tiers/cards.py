"""The kinds of card, and what each says."""

from collections.abc import Sequence
from typing import Annotated, ClassVar, Literal, Self, TypeAlias

from pydantic import Field

from core.content.cards import Card, CardFace, Fact, ItemCard, ModelCard, Origin
from core.files.record import WHOLE
from core.rules.dice_tiers.tiers import dice_of, tier_of

Few = Annotated[int, Field(ge=0, le=99), WHOLE]
Tier: TypeAlias = Literal["2d4", "2d6", "2d8", "2d10", "2d12"]
Attribute: TypeAlias = Literal["Combat", "Defense", "Wits"]
ArmourClass: TypeAlias = Literal["None", "Light", "Medium", "Heavy"]
DamageType: TypeAlias = Literal["Bladed", "Blunt", "Projectile", "Energy", "Explosive", "Toxic", "Static"]
Style: TypeAlias = Literal["Melee", "Ranged", "Grenade"]
Trait: TypeAlias = Literal[
    "Boss", "Heavy hitter", "Unburdened", "Grit", "Run and gun", "Slippery", "Infiltrator", "Charge", "Frenzy",
    "Thorough", "Caster",
]  # fmt: skip
Quirk: TypeAlias = Literal["Re-roll 1s", "Re-roll 1s and 2s", "Counter", "Cruel", "Snub", "Reliable", "Steady"]
Power: TypeAlias = Literal[
    "Signal Jam", "Weapon Lock", "Neural Trap", "Resonance Push", "Force Field", "Focus", "Swap", "Ping"
]

ATTRIBUTES: tuple[Attribute, ...] = ("Combat", "Defense", "Wits")
ARMOUR_CLASSES: tuple[ArmourClass, ...] = ("None", "Light", "Medium", "Heavy")
OFFENSIVE: tuple[Power, ...] = ("Signal Jam", "Weapon Lock", "Neural Trap", "Resonance Push")

TRAITS: dict[Trait, str] = {
    "Boss": "If it goes Out of Action, each friend tests its nerve.",
    "Heavy hitter": "+1 damage in melee.",
    "Unburdened": "Armour never slows it.",
    "Grit": "+1 DT Defense while below half Health.",
    "Run and gun": "No penalty for shooting on the move.",
    "Slippery": "Leaves melee safely without using its action.",
    "Infiltrator": "Moves 3 inches before the first round.",
    "Charge": "+2 Move for a move that ends Engaged.",
    "Frenzy": "+1 DT Combat while Engaged with two or more enemies.",
    "Thorough": "Takes a failed Wits test again, once.",
    "Caster": "Can cast powers.",
}
QUIRKS: dict[Quirk, str] = {
    "Re-roll 1s": "A damage die that shows 1 is rolled again, once.",
    "Re-roll 1s and 2s": "A damage die that shows 1 or 2 is rolled again, once.",
    "Counter": "In a Riposte, a damage die that shows 1 is rolled again, once.",
    "Cruel": "+1 damage to a wounded model.",
    "Snub": "−1 DT beyond 6 inches.",
    "Reliable": "Never Fumbles.",
    "Steady": "+1 DT if the shooter has not moved in this activation.",
}
POWERS: dict[Power, str] = {
    "Signal Jam": "The target has −1 DT on every roll until its next activation ends.",
    "Weapon Lock": "The target drops a weapon of the caster’s choice.",
    "Neural Trap": "If the target moves in its next activation, it takes d6 damage through any armour.",
    "Resonance Push": "The target is pushed d6 inches in a direction of the caster’s choice.",
    "Force Field": "The friend has +2 DT against shots until its next activation ends.",
    "Focus": "Two extra tokens for the friend go into the bag.",
    "Swap": "The caster trades places with a friend within 12 inches.",
    "Ping": "The friend’s shots ignore cover and walls until its next activation ends.",
}


class FighterCard(ModelCard):
    usually_given: ClassVar = ("health", "move")

    combat: Tier = "2d6"
    defense: Tier = "2d6"
    wits: Tier = "2d6"
    health: Annotated[int, Field(ge=1, le=99), WHOLE] = 10
    move: Few = 4
    """In inches."""
    traits: tuple[Trait, ...] = ()

    def built_with(self, equipment: Sequence[ItemCard]) -> Self:
        """With the dice of its spread and its edge."""
        spread = next((item for item in equipment if isinstance(item, SpreadCard)), self)
        dice = {field: getattr(spread, field) for field in map(str.lower, ATTRIBUTES)}
        origins = self.origins | {field: spread.origin(field) for field in dice}
        if edge := next((item for item in equipment if isinstance(item, EdgeCard)), None):
            field = edge.raises.lower()
            dice[field] = dice_of(tier_of(dice[field]) + 1)
            if edge.invented("raises"):
                origins[field] = Origin.PLACEHOLDER
        return self.model_copy(update={**dice, "origins": origins})

    def face(self) -> CardFace:
        stats = self._values(combat="Combat", defense="Defense", wits="Wits", health="Health", move="Move")
        return CardFace(self.kind.capitalize(), stats, self._notes())

    def _notes(self) -> tuple[Fact, ...]:
        return tuple(self._fact(trait, TRAITS[trait], "traits") for trait in self.traits)


class CharacterCard(FighterCard):
    weapons: Literal["Any", "Melee", "Ranged"] = "Any"
    """Those that it may carry. Anyone may carry grenades."""
    armour: Annotated[ArmourClass, Field(title="Heaviest armour")] = "Light"
    limit: Annotated[Few, Field(title="Most in a squad")] = 2

    def _notes(self) -> tuple[Fact, ...]:
        armour = "no armour" if self.armour == "None" else f"up to {self.armour.lower()} armour"
        kit = f"Any weapon, and {armour}." if self.weapons == "Any" else f"{self.weapons} weapons, and {armour}."
        carries = Fact("Carries", kit, self.invented("weapons", "armour"), aside=True, fields=("weapons", "armour"))
        return (*super()._notes(), carries, self._aside("In a squad", f"At most {self.limit}.", "limit"))


class HostileCard(FighterCard):
    opposition: ClassVar = True


class CoworkerCard(FighterCard):
    neutral: ClassVar = True


class WeaponCard(ItemCard):
    style: Style = "Melee"
    damage: Literal["d4", "d6", "d8", "d10", "d12"] = "d6"
    damage_type: DamageType = "Blunt"
    """Which Critical table it rolls on."""
    range: Few = 0
    """In inches, for a gun or a grenade."""
    blast: Few = 0
    """In inches, for a grenade."""
    ap: Annotated[Few, Field(title="AP")] = 0
    """The points of armour that it ignores."""
    knockback: Few = 0
    """The inches that a hit may push its target."""
    quirks: tuple[Quirk, ...] = ()

    def face(self) -> CardFace:
        extras = {"range": "Range", "blast": "Blast", "ap": "AP", "knockback": "Knockback"}
        shown = {field: label for field, label in extras.items() if getattr(self, field)}
        notes = [self._fact(quirk, QUIRKS[quirk], "quirks") for quirk in self.quirks]
        if self.style == "Grenade":
            notes.append(self._fact("One use", "Hits everyone in the blast, and is never a Critical.", "style"))
        title = f"{self.damage_type} {'grenade' if self.style == 'Grenade' else self.style.lower() + ' weapon'}"
        stats, named_by = self._values(damage="Damage", **shown), ("style", "damage_type")
        return CardFace(title, stats, tuple(notes), self.invented(*named_by), subtitle_fields=named_by)


class ArmourCard(ItemCard):
    weight: Annotated[Literal["Light", "Medium", "Heavy"], Field(title="Class")] = "Light"
    points: Few = 1
    """What it takes off each hit."""
    slows: Annotated[Few, Field(title="Move penalty")] = 0

    def face(self) -> CardFace:
        notes = (self._fact("Slows", f"−{self.slows} Move.", "slows"),) if self.slows else ()
        stats = self._values(points="Armour")
        return CardFace(f"{self.weight} armour", stats, notes, self.invented("weight"), subtitle_fields=("weight",))


class GearCard(ItemCard):
    heals: Annotated[Literal["No", "d4", "d6", "d8", "d10", "d12"], Field(title="Heals, once")] = "No"
    search_bonus: Few = 0
    """The tiers that it adds to a Search."""

    def face(self) -> CardFace:
        heals = self._fact("One use", f"An action heals this model or one beside it by {self.heals}.", "heals")
        scans = self._fact("Search", f"+{self.search_bonus} DT to Search.", "search_bonus")
        notes = (note for note, applies in ((heals, self.heals != "No"), (scans, self.search_bonus)) if applies)
        return CardFace("Gear", notes=tuple(notes))


class PowerCard(ItemCard):
    effect: Power = "Signal Jam"

    def face(self) -> CardFace:
        offensive = self.effect in OFFENSIVE
        roll = "Wits against the Wits of an enemy in sight" if offensive else "Wits against 2d6, for a friend in sight"
        notes = self._fact("Cast", f"{roll}.", "effect"), self._fact("Effect", POWERS[self.effect], "effect")
        return CardFace("Offensive power" if offensive else "Support power", notes=notes)


class SpreadCard(ItemCard):
    """One way to share out a member's dice. It is carried like equipment, so that any team builder can choose it."""

    innate: ClassVar = True

    combat: Tier = "2d8"
    defense: Tier = "2d6"
    wits: Tier = "2d4"

    def face(self) -> CardFace:
        note = self._aside("Spread", "These dice replace those on the member’s own card.", "combat")
        return CardFace("Spread of dice", self._values(combat="Combat", defense="Defense", wits="Wits"), (note,))


class EdgeCard(ItemCard):
    """The attribute that a Boss has a tier higher."""

    innate: ClassVar = True

    raises: Attribute = "Combat"

    def face(self) -> CardFace:
        return CardFace("Boss’s edge", notes=(self._aside("Edge", f"{self.raises} is one tier higher.", "raises"),))


CARD_KINDS: dict[str, type[Card]] = {
    "character": CharacterCard,
    "hostile": HostileCard,
    "coworker": CoworkerCard,
    "spread": SpreadCard,
    "edge": EdgeCard,
    "weapon": WeaponCard,
    "armour": ArmourCard,
    "gear": GearCard,
    "power": PowerCard,
}
