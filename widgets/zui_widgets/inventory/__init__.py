"""Items, and the screens that trade and arrange them."""
