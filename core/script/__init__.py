"""When / if / do rules as data, and the plain sentences that say what they do."""
