"""What a mission means in any game: its sides, their objectives and points, its ending, and the words for those."""
