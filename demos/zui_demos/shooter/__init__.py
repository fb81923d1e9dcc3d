"""The shooter demo."""
