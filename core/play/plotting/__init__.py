"""What the generator and a ruleset say to each other."""
