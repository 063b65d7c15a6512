"""Attacks, defences and other rolls."""
