"""What a Cybercore file holds."""
