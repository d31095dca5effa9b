"""Cards to and from spreadsheets, in the window."""
