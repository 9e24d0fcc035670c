"""What every page has: frame, session, address, waiting, and the one list of Streamlit's internals."""
