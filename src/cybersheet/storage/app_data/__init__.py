"""What the app keeps for itself: settings, packs, history and recovery copies."""
