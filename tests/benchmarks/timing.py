"""Times that run to the end of the next frame."""

from statistics import median, quantiles
from time import perf_counter

from PySide6.QtWidgets import QApplication


def frame():
    QApplication.processEvents()
    QApplication.sendPostedEvents()


def timed(action, *arguments):
    start = perf_counter()
    action(*arguments)
    frame()
    return (perf_counter() - start) * 1000


def report(benchmark, measure):
    times = benchmark.pedantic(measure, rounds=1)
    figures = {
        "count": len(times),
        "median ms": median(times),
        "95% ms": quantiles(times, n=20, method="inclusive")[-1],
    }
    benchmark.extra_info.update(figures | {"worst ms": max(times)})
    print({name: round(figure, 1) for name, figure in benchmark.extra_info.items()})
