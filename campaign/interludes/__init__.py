"""The rolls and choices that a team makes after a game, in a ruleset that has them."""
