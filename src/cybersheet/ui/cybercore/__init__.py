"""The pages and dialogs of Cybercore."""
