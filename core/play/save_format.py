"""What can be known about saved games without the cost of loading the engine."""

from core.files.formats import FileFormat

SAVE_FORMAT = FileFormat("breachplan-game", version=1, noun="saved game", suffix=".game.json", max_megabytes=64)
