"""Where the group is in the story, and sending a squad out."""
