"""Seven Stats: opposed rolls, stun and wounds."""
