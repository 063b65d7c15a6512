"""Drawing sheets on paper: page-drawing parts, and one layout for each game."""
