"""Step 6: the procedure that runs the OPFOR, and how they come onto the board."""
