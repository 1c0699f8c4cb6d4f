"""Equations that a user types. They are parsed into terms and turned into nodes, and never executed."""
