"""The game loop that every ruleset runs on: decisions, chance, events, saves and generic bots."""
