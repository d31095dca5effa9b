"""Every change to a mission, as a function from one mission to the next. None of them knows about Qt.

A change that makes no sense raises `RefusedError`, with a sentence to show beside the pointer.
"""
