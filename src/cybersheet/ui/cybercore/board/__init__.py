"""The board of a Cybercore squad."""
