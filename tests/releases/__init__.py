"""What each release wrote and promised, in a folder named after it. Those folders are never changed."""

from pathlib import Path

FOLDER = Path(__file__).parent
RELEASES = sorted(path.parent for path in FOLDER.glob("*/promises.json"))
