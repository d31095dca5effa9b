"""Backups, restoring, and a campaign in and out of other formats."""
