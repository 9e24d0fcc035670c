"""The data that Lexcore supplies or fetches."""
