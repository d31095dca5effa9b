"""What games share that are played with dice and measured in inches. docs/adding-a-ruleset.md shows it in use."""
