"""Cybercore: armour, dodges and evades, HITS and Wounds."""
