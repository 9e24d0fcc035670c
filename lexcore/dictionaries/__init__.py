"""Suggesting words for categories."""
