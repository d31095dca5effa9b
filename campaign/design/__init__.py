"""A campaign as its designer draws it, apart from any group's progress. No SQL."""
