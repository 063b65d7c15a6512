"""Fields and lists that are bound to a part of a sheet."""
