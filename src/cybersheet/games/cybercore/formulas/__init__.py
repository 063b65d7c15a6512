"""From a sheet to its figures, its state and the row that a die gives."""
