"""One public table, and the jobs that keeping it current is made of."""
