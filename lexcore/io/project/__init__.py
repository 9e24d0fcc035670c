"""A workspace as data: a small manifest, and the large parts that it names. docs/projects.md describes both."""
