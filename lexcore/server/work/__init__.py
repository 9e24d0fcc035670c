"""Visitors' stored work, and its history."""
