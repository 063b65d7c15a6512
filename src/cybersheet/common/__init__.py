"""Text, numbers and signals that every layer uses. None of it knows a game, a file or Qt."""
