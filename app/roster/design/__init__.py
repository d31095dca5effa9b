"""Where a designer links missions into a campaign."""
