"""A mission: its file, its objectives and the checks that find what is wrong with it."""
