"""A campaign design, drawn as cards and arrows."""
