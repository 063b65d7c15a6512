"""Export PDF and Print."""
