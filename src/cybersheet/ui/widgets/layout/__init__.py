"""Rows, columns, cards and lists."""
