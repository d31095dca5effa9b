import pytest

from tests.editor.logic.designer import Designer


@pytest.fixture
def designer(user, document, ruleset):
    return Designer(user, ruleset).open()
