"""The fonts and icons that the window and the printed page share."""
