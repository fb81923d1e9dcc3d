"""Conversations, and the box that shows them."""
