"""The Tune page's plots."""
