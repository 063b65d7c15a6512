"""The place of a page that another leads to."""

GEAR = 1
