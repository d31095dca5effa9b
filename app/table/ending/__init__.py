"""The end screen."""
