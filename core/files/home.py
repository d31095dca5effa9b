"""The folder that the app keeps its own files in."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home_folder() -> Path:
    """Holds the settings, the owner's packs, the recovery copies, previous versions and kept games."""
    return Path(os.environ.get("BREACHPLAN_HOME") or user_data_path("Breachplan", appauthor=False)).absolute()
