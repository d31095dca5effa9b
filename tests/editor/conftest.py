import pytest

from tests.ui import user, window

__all__ = ["user", "window"]


@pytest.fixture
def document(user):
    """A new mission, open in the editor."""
    user.new_mission()
    return user.window.editor.document


@pytest.fixture
def rooms(user, document):
    """Two rooms side by side, B2 to E5 and F2 to I5."""
    user.drag("B2", "E5")
    user.drag("I5", "F2")
    return document
