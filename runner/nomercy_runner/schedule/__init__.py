"""Play-offs, the bill, and the hashes that bind a schedule in advance."""
