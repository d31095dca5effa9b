"""The odds calculator: what a game can be asked without a mission, and how it answers."""
