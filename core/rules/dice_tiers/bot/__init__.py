"""The scripted bot."""
