"""Optimisers, batches, the trainer, runs that can be rewound, and error surfaces."""
