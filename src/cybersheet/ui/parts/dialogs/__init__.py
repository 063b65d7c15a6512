"""Dialogs that preview an act, and the questions about files."""
