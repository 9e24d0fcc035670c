"""The Expand page's panels."""
