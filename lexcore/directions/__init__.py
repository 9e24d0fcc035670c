"""What directions mean: analogies, scales and bias."""
