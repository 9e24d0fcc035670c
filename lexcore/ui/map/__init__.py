"""The Map page's tabs."""
