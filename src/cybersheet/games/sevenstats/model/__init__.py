"""What a Seven Stats file holds, and the book's tables."""
