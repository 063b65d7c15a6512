"""Saying no to the player."""


class Refusal(Exception):
    """A rule or an edit that cannot go ahead. The message is for the player."""


class Unanswered(Refusal):
    """An act needs an input that it has not been given, such as the dice for a hit."""
