"""One character in many copies: how two of them stand, and how they come together."""
