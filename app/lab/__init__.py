"""The Lab view, and the estimates that other views show."""
