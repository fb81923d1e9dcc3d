"""The tree: nodes, options, identity, layout and the viewport."""
