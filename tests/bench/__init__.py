"""Speed measurements. Run `python -m tests.bench`."""
