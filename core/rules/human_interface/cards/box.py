"""The pieces that come in a box."""

from core.content.cards import BoxCard, CardFace, Count, Fact
from core.script.wording import counted


class Box(BoxCard):
    doors: Count = 0
    security_terminals: Count = 0
    basic_terminals: Count = 0
    entry_markers: Count = 0
    exit_markers: Count = 0
    objective_markers: Count = 0
    lift_markers: Count = 0

    def face(self) -> CardFace:
        held = [field for field in Box.model_fields if field not in BoxCard.model_fields and getattr(self, field)]
        pieces = ", ".join(counted(getattr(self, field), field.replace("_", " ").removesuffix("s")) for field in held)
        return CardFace("Box", notes=(Fact("Holds", pieces, self.invented(*held)),) if held else ())
