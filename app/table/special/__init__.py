"""Panels that belong to one ruleset."""
