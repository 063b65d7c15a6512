"""The pages and dialogs of Seven Stats."""
