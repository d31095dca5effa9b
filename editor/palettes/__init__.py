"""What can be put on the board: click one and then the board, or drag it there."""
