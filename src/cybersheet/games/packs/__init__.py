"""What is done with a pack in either game: filling it, taking from it and keeping up with it."""
