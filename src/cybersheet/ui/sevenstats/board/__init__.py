"""The board of a Seven Stats squad."""
