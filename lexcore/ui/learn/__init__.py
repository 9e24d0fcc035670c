"""The Learn page's steps and exercises."""
