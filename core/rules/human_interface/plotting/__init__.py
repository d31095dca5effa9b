"""Generated missions: what the team is there to do, who stands in its way, and the words for both."""
