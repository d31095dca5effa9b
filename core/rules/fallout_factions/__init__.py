"""Fallout: Factions, as docs/rules/fallout-factions.md sets it out."""
