"""Blood Bowl Soccer, after Martin Howard (1995-96)."""
