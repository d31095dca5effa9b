"""A campaign in one SQLite file: its teams, their property and the ledger that accounts for it."""
