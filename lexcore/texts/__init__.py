"""Matching and counting in documents."""
