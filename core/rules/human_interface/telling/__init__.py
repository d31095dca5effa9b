"""A game of Human Interface in words: the log, the prompts and the previews."""
