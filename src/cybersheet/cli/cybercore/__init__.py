"""Cybercore on the command line."""
