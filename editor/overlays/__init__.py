"""What the rules make of the board, painted over it as it is edited."""
