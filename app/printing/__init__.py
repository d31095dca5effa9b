"""Paper. Pages are painted as vectors and real text, in points from the top left."""
