"""Any ruleset's cards on screen, drawn from their faces."""
