"""The rules, asked about a mission that is still being drawn."""
