"""What the files of both games hold."""
