"""The manual, as Help shows it."""
