"""What both games' rules are made of: derived values, steps, outcomes and receipts."""
