"""The window, its panels and one table of actions."""
