"""Where the files that tests read are kept."""

from pathlib import Path

import resources

PROJECT = Path(__file__).parent.parent
DATA = PROJECT / "tests" / "data"
COLD_STORAGE = resources.MISSIONS / "human-interface" / "cold-storage.mission.json"
