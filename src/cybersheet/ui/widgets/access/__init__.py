"""Playing by keyboard and by ear."""
