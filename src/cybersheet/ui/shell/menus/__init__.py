"""The menu bar, its commands and Help."""
