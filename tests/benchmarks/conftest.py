import gc

import pytest

from tests.ui import user, window

__all__ = ["user", "window"]


@pytest.fixture(scope="session", autouse=True)
def frozen_imports():
    """As when the program starts. Otherwise each search for rubbish would go through all of pytest too."""
    gc.freeze()


@pytest.fixture
def publish(benchmark, request, capsys):
    """Prints figures, and keeps them with the benchmark's results."""

    def publish(**figures):
        benchmark.extra_info.update(figures)
        shown = ", ".join(f"{name.replace('_', ' ')} {round(figure, 2):g}" for name, figure in figures.items())
        with capsys.disabled():
            print(f"\n{request.node.name}: {shown}")

    return publish
