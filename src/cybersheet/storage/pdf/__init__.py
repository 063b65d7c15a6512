"""Reading an exported PDF back."""
