from tests.ui import user, window

__all__ = ["user", "window"]
