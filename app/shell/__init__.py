"""The one window: its rail, menus, welcome page, settings and theme."""
