"""The example of docs/adding-a-ruleset.md: a whole game in as few lines as the kit allows."""
