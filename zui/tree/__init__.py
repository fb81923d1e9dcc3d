"""The tree of nodes, with the notes of what has changed in it and of what the player did."""
