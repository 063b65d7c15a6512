"""The parts of pages and dialogs that both games use, bound to a Document."""
