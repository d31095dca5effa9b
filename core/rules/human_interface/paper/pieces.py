"""The decks, tokens and dashboards that a mission is played with."""

from collections.abc import Sequence
from dataclasses import replace

from core.content.cards import Card, CardFace
from core.mission.model import Member, Mission
from core.play.paperwork import Chit, Paperwork, Topic, Track
from core.rules.human_interface.campaigning.health import Health
from core.rules.human_interface.cards import Equipment, IdCard
from core.rules.human_interface.options import HouseRules
from core.rules.human_interface.paper.reference import reference
from core.rules.human_interface.teams import CYBERPSYCHOSIS

_MOST_OF_A_KIND = 36


class HumanInterfacePaperwork(Paperwork):
    counts_kit_in = False

    def reference(self, mission: Mission) -> Sequence[Topic]:
        return reference(mission)

    def decks(self, mission: Mission) -> Sequence[str]:
        rules = HouseRules.of(mission.options)
        models = (self.cards.find(member.card, IdCard) for team in mission.teams for member in team.members)
        wanted = {
            "cando": True,
            "adrenaline": True,
            **{model.programs: True for model in models if model and model.programs},
            "tactical-response": rules.tactical_response,
            "secret-agenda": rules.secret_agendas,
            "collateral-damage": rules.collateral_damage,
            "unexpected-events": rules.unexpected_events,
            "hidden-objectives": rules.hidden_objectives,
        }
        decks = [deck for deck, used in wanted.items() if used] + ["opfor"] * bool(mission.board.terminals)
        return [deck for deck in dict.fromkeys(decks) if deck in self.cards.decks]

    def chits(self, mission: Mission) -> Sequence[Chit]:
        characters = sum(len(team.members) for team in mission.teams)
        models = min(_MOST_OF_A_KIND, characters + sum(group.total for group in mission.opposition))
        return [
            Chit("Alarm", "alarm-light", min(_MOST_OF_A_KIND, 3 * characters), "danger"),
            Chit("Activated", "check-bold", models, "muted"),
            Chit("Reacted", "lightning-bolt", models, "warning"),
            Chit("Stunned", "creation", (models + 1) // 2, "danger"),
            Chit("SR", "battery-charging-high", 12 * (1 + (mission.mode == "skirmish")), "accent"),
            Chit("Unlocked", "lock-open-variant", sum(map(mission.board.starts_locked, mission.board.doors)), "muted"),
        ]

    def tracks(self, member: Member) -> Sequence[Track]:
        card = self.cards.find(member.card, IdCard)
        if card is None:
            return []
        kit = [item for item in self.cards.loadout(member.card, member.equipment) if isinstance(item, Equipment)]
        start, shocking = Health.carried(member.condition).at_the_start(card, kit), (card, *kit)
        sides = (("Healthy", "wounds", not start.crippled), ("Crippled", "crippled_wounds", start.crippled))
        return [
            *(
                Track(side, range(getattr(card, field), 0, -1), start.wounds if up else None, card.invented(field))
                for side, field, up in sides
            ),
            Track("Cybershock", range(CYBERPSYCHOSIS + 1), start.cybershock, any(map(_shock_is_invented, shocking))),
        ]

    def reverse(self, card: Card) -> CardFace | None:
        if not isinstance(card, IdCard) or card.neutral or (card.opposition and card.cost is None):
            return None
        face, stats = card.face(), card.side_stats(crippled=True)
        notes = tuple(note for note in face.notes if note.label != "Crippled")
        return replace(face, subtitle="Crippled", subtitle_is_placeholder=False, stats=stats, notes=notes)


def _shock_is_invented(card: Card) -> bool:
    return "cybershock" in type(card).model_fields and card.invented("cybershock")
