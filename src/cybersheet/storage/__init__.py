"""Reading and writing: sheets, their earlier versions, recovery copies, settings."""
