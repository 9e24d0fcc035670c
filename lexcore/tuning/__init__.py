"""Tune word vectors with a lexicon: two models of LWET and two baselines, behind one `tune`."""
