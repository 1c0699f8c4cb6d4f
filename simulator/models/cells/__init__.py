"""Recurrent cells. Each is one time step: (x, old states) → new states, with h first."""
