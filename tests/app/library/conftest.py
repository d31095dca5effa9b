import pytest


@pytest.fixture
def librarian(user):
    """The Library is showing, at its Cards page."""
    user.keys("Ctrl+6")
    return user.window.library.librarian
