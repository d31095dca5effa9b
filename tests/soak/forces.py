"""Legal teams and loadouts, picked at random from the whole of the shipped pack."""

from core.rules.human_interface import teams
from core.rules.human_interface.cards import Equipment, IdCard, NeutralCard, OpforCard
from core.rules.registry import find_ruleset

RULESET = find_ruleset("human-interface")
CARDS = RULESET.cards
FOR_HIRE = [card for card in CARDS.of(IdCard) if card.cost is not None]
OPFOR = [card for card in CARDS.of(OpforCard) if card.opposition]
NEUTRALS = CARDS.of(NeutralCard)
_EQUIPMENT = CARDS.of(Equipment)


def members(dice, *, skirmish):
    """The team-building limits bind only in a skirmish. In co-op, most teams have a hacker."""
    hackers = [card for card in FOR_HIRE if "Hacker" in card.classes]
    while True:
        models = [dice.choice(hackers)] * (skirmish or dice.random() < 0.9)
        models += dice.choices(FOR_HIRE, k=dice.randint(1, 3))
        if skirmish and teams.team_faults(models):
            continue
        kits = [loadout(dice, model) for model in models]
        if not any(teams.availability_faults([item for kit in kits for item in kit])):
            return [{"card": m.id, "equipment": [item.id for item in kit]} for m, kit in zip(models, kits, strict=True)]


def opposition(dice, floor):
    groups = []
    for number in range(dice.choice((0, 1, 1, 2, 2, 3))):
        card, count = dice.choice(OPFOR), dice.choice((1, 1, 2))
        group = {"id": f"group-{number}", "card": card.id, "count": count, "reinforce": dice.random() < 0.5}
        if dice.random() < 0.25:
            group["equipment"] = [item.id for item in loadout(dice, card, opposition=True)]
        groups.append(group | {"at": [floor.take_square() for _ in range(dice.randint(0, count))]})
    return groups


def loadout(dice, model, *, opposition=False):
    kit = [item for item in CARDS.loadout(model.id) if dice.random() < 0.7]
    for item in dice.sample(_EQUIPMENT, 4):
        if not teams.loadout_faults(model, [*kit, item], opposition=opposition):
            kit.append(item)
    return kit
