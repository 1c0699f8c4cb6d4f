"""The file format, and `Simulation`: cursor, selection, edits, undo and history."""
