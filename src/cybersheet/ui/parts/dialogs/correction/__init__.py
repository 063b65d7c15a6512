"""The dialog that puts right an earlier act."""
