"""Real GPT-2 weights in the ordinary Transformer. The libraries of the extra `gpt2` load on first use."""
