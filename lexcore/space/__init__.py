"""What any table of vectors can answer by itself."""
