"""Universal VTT: a picture, with walls and doors as lines."""
