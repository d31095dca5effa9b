"""Small widgets that every view shares. None of them reads a user's text as HTML."""
