"""Buttons, fields, labels, menus and tabs."""
