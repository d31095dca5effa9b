"""The rules engine and its files. Nothing here imports Qt or SQL."""
