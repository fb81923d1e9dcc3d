"""The tree, with its options, identity and layout, and small helpers that every part uses."""
