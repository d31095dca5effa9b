import pytest

from core.files.errors import UnreadableError
from core.interchange.reading import read_map
from tests.core.interchange.maps import Imported, written


@pytest.fixture
def imported(tmp_path):
    return lambda text, **choices: Imported(written(tmp_path, text), **choices)


@pytest.fixture
def refusal(tmp_path):
    def message(text):
        with pytest.raises(UnreadableError, match=r"map\.txt: ") as caught:
            read_map(written(tmp_path, text))
        return str(caught.value)

    return message
