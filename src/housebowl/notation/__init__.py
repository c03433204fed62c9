"""Reading and writing logs and orders (N1-N35)."""
