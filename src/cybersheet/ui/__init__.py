"""The window. Every view is drawn from a Document, and holds no rule."""
