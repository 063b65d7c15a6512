"""What opens over the page: dialogs, progress and the toast."""
