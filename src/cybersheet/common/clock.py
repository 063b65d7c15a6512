"""The time of day, asked for in one place so that a test can let months pass."""

from datetime import datetime


def now() -> datetime:
    return datetime.now().astimezone()
