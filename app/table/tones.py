"""The colour of each tone of voice."""

from core.play.presentation.lines import Tone
from editor.drawing.colours import Colours


def tone_colour(tone: Tone, colours: Colours) -> str:
    by_tone = {
        Tone.HEADING: colours.accent,
        Tone.STORY: colours.objective,
        Tone.QUIET: colours.muted,
        Tone.GOOD: colours.good,
        Tone.BAD: colours.danger,
    }
    return by_tone.get(tone, colours.text)
