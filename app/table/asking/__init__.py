"""What is being asked, and the buttons and cards that answer it."""
