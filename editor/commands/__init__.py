"""What the Edit and Arrange menus do to the selection."""
