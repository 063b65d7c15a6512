"""Cybercore on paper."""
