"""The frame of a squad's board."""
