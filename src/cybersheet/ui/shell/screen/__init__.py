"""The players' screen: a second window, for a TV or a shared call."""
