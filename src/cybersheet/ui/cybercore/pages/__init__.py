"""The heading and pages of a Cybercore sheet."""
