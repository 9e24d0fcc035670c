"""Guards on HTTP requests: who may ask, and whose download it is."""
