"""Putting right an earlier act, and all that followed from it."""
