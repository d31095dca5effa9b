"""The scripted bot: a plain, competent team that works from any mission's objectives."""
