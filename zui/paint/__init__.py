"""Painting: themes, skins, the painter and the layer cache."""
