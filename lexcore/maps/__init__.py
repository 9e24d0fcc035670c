"""The map of a whole vocabulary."""
