"""Suggesting words for categories, and counting them in documents."""
