"""A game’s result: the form that it is entered in, and the report of what came of it."""
