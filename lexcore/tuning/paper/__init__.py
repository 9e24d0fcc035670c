"""LWET as published."""
