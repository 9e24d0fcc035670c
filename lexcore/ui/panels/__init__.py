"""The parts of pages that load and change the data."""
