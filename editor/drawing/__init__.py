"""Paints a board, for the editor, the table and paper alike. On the board, one unit is one square."""
