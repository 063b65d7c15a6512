"""Saying no to the player."""


class Refusal(Exception):
    """A rule or an edit that cannot go ahead. The message is for the player."""
