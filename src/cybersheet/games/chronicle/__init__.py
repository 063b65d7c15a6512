"""The chronicle: how it writes itself, what the player does to it, and how it reads."""
