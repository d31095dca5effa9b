"""A team's members and armoury."""
