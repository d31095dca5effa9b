import pytest

from core.library.storage import Storage


@pytest.fixture
def library(ruleset):
    """As a new owner has it."""
    return Storage(ruleset).read()
