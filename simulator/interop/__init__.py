"""PyTorch as a second opinion."""
