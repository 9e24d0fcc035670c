"""Grow seed words into a list, or a dictionary's category from its verdicts."""
