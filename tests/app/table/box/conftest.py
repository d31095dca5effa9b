import pytest

from tests.app.table.box.typist import Typist


@pytest.fixture
def typist(sit):
    return Typist(sit(seed=1, typed=True))
