"""Step 5: what characters do on the board, and the fighting that the OPFOR share."""
