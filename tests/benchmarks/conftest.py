import gc

import pytest

from tests.ui import user, window

__all__ = ["user", "window"]


@pytest.fixture(scope="session", autouse=True)
def frozen_imports():
    """As when the program starts. Otherwise each search for rubbish would go through all of pytest too."""
    gc.freeze()
