"""What keeping work safe costs on a 100×100 board. Run with `pytest tests/benchmarks/test_files.py`."""

from itertools import count

from app.shell.recovery.autosave import Autosave
from editor.document import Document, Edit
from tests.editor.drawing.boards import city_block


def test_a_recovery_copy_from_edit_to_disk(benchmark, qapp, ruleset, tmp_path):
    document, numbers = Document(ruleset), count()
    document.load(city_block(), ruleset)
    autosave = Autosave(document, tmp_path, document)

    def edit_and_copy():
        document.push(Edit("Change title", document.mission.but(title=str(next(numbers)))))
        autosave.catch_up()

    benchmark(edit_and_copy)
    autosave.stop(discard=True)
