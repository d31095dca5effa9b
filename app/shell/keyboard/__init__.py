"""What the keyboard can do in every view and dialog alike."""
