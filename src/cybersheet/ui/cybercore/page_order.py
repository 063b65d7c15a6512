"""The pages of a Cybercore sheet, for a page that leads to another."""

PLAY, GEAR, PROFILE, TABLE_RULES = range(4)
