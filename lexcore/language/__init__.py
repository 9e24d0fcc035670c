"""Words as spellings: their forms, their tokens, and their rows in a vocabulary."""
