"""Choosing what to print or export, with a preview."""
