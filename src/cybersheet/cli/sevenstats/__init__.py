"""Seven Stats on the command line."""
