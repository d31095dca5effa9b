"""The Campaign view: hiring and equipping a team, and taking it into a mission."""
