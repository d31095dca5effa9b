"""Makes a mission from a seed: packs tiles, joins and locks them, has the ruleset write a plot, and tunes it."""
