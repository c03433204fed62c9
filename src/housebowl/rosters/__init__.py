"""The LRB6 rosters and stars, and a variant's changes to them."""
