"""The Sensitivity page's panels."""
