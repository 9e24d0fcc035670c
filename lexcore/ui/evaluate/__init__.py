"""The Evaluate page's panels."""
