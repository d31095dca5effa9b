"""Saving, autosaving and resuming."""
