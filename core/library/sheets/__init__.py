"""Cards to and from spreadsheets."""
