"""A designer’s notes from playtests: the list and the field that the editor and the Table share."""
