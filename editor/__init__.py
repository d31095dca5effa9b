"""The mission editor, and the board drawing that it shares with the table and with printing."""
