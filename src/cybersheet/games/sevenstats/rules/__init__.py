"""From a sheet and the player's input to an outcome."""
