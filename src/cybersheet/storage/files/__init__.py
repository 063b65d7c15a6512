"""Bytes on a disk: safe writes, locks, names, JSON and pictures."""
