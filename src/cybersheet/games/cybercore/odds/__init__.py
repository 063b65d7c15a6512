"""Exact chances: of one attack, and of a fight."""
