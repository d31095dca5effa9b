"""A team's ledger and its funds over time."""
