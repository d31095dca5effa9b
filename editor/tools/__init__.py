"""What the mouse does on the board. The canvas only forwards its events to the tool in hand."""
