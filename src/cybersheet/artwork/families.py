"""The names of our font families. Qt knows them once `load_fonts` has run."""

TEXT = "FiraGO"  # regular and bold
DISPLAY = "Space Mono"  # bold, for headings and large figures

# Space Mono has no Cyrillic or Greek, which would otherwise come from the system.
DISPLAY_FAMILIES = [DISPLAY, TEXT]
