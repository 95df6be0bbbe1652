"""What memory adds to the claim: equal contents, objects that do not overlap, and promises that callees keep."""
