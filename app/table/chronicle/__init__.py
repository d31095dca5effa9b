"""What has happened: acted out on the board, and written in the log."""
