"""What happens before the program can start. It uses only the standard library, as nothing may be installed yet."""


class SetupError(Exception):
    """The machine lacks something. The message says what to do about it."""

    exit_status = 2
