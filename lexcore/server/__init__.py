"""What the visitors of one dashboard share. Nothing here imports Streamlit."""
