"""The heading and pages of a Seven Stats sheet."""
