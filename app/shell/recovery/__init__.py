"""Copies of unsaved work: making them, and offering them after a run that ended badly."""
