"""Seven Stats on paper."""
