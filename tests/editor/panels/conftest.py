import pytest

from tests.samples import COLD_STORAGE


@pytest.fixture
def sample(user):
    """Cold Storage, open in the editor."""
    user.window.offer_file(COLD_STORAGE)
    user.return_to_window()
    return user.window.editor.document


@pytest.fixture
def load(user, ruleset):
    """Opens a mission in a tab of its own."""

    def load(mission):
        user.press("Editor")
        document = user.window.editor.document
        document.load(mission, ruleset)
        user.return_to_window()
        return document

    return load
