"""A game in words and pictures, in terms that any ruleset can fill in. All of it is made on demand."""
