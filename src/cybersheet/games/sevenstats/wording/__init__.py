"""What a player is told and offered."""
