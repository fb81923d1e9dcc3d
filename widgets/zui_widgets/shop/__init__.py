"""The shop: a store, its prices and its screen."""
