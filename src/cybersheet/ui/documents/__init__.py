"""What is open and how it is kept safe: documents, undo, saving and recovery. No widgets."""
