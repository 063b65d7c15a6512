"""A pack in the window: its tab, importing into it, and its files."""
