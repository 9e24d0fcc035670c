"""Background work, and the results that it leaves for all visitors."""
