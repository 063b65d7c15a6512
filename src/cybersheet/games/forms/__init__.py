"""What goes out on paper, and what comes back on a form."""
