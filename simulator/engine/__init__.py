"""Operations, the graph, its backward pass, and the ticks that walk through one training step."""
