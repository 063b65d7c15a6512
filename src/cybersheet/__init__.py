"""An offline character sheet. The command line and the file format are its public surface."""

__version__ = "1.3.0"
