"""The player's own files: characters and squads."""
