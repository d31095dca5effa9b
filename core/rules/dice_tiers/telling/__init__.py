"""The game in words and pictures: the log, prompts, previews and dashboards."""
