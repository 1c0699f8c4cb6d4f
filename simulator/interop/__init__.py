"""PyTorch as a second opinion, and weights and scripts for other libraries."""
