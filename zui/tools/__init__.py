"""Tools for developers and players: the inspector, tuning panels and self-voicing."""
