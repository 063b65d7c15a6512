"""Digests of plain values. Files hold them, so the way that they are worked out never changes."""

import hashlib


def short_digest(value: object, digits: int) -> str:
    """The start of the SHA-256 of the value's `ascii()`, in hexadecimal."""
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:digits]
