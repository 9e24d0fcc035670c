"""Grow a few seed words into a list: the paper's sub-space, our `focused` method and two baselines."""
