"""Pieces that belong to one control, such as a scroll area's bar."""
