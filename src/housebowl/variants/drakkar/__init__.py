"""Drakkar Bowl 7s and Viking Brawl 7s: seven-a-side on the deck of a longship."""
