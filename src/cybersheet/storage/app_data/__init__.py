"""What the app keeps for itself: settings, the library, history and recovery copies."""
