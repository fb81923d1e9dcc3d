"""Painting: the painter, and the layers that keep what it drew."""
