"""Immediate calls: matching them to nodes, and keeping input with the item that it was for."""
