"""From a sheet to its ratings, and from an exchange to its harm."""
