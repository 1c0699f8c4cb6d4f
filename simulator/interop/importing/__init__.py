"""`simulator.from_torch`. Start with `scene.py`; `tape.py` explains how a module is recorded."""
