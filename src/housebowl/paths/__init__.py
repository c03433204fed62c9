"""The safest route to every square that a player can reach. docs/paths.md describes the search."""
