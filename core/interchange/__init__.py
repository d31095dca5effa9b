"""Other tools' map formats, in and out. It draws nothing, and is handed its pictures."""
