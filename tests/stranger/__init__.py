"""Breachplan as a stranger gets it: built, installed in a clean environment, and used from an empty folder."""
