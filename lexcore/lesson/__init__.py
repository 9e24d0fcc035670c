"""The experiments that the Learn page shows."""
