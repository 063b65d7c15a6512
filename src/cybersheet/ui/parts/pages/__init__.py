"""The parts of pages that both games have."""
