"""The house rules, and the newer values that are on offer."""
