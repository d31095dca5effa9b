"""Objectives and triggers: building them, and seeing what leads to what."""
