"""Playing cards: a card, a hand of them, and a choice among them."""
