"""The one window: its rail, menus, Home page, settings and theme."""
