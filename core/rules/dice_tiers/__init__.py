"""Dice Tiers: an unofficial engine for the corporate skirmishes of Sacred Wire 28. See docs/rules/dice-tiers.md."""
