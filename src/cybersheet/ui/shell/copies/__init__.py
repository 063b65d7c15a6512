"""Other copies of a character, and their earlier versions, on screen."""
