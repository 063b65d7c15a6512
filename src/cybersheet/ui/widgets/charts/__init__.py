"""What we draw ourselves: tracks and odds."""
