"""The rules: pure functions of immutable sheets. What both games share sits at this level."""
