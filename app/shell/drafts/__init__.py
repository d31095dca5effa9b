"""The open missions and their files: the tabs, saving, and changes that other programs make."""
