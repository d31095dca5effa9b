"""The designer's mode."""
