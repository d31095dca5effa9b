"""The data that ships with Breachplan."""

from pathlib import Path

_ROOT = Path(__file__).parent

DESIGNS = _ROOT / "designs"
MISSIONS = _ROOT / "missions"
PACKS = _ROOT / "packs"
SCHEMAS = _ROOT / "schemas"
