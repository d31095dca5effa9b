"""The Table: a person plays a mission. It shows any ruleset's decisions from their data alone."""
