"""The inside of the list, the table and the tree: rows, columns and their order."""
