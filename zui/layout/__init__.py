"""Layout: measuring nodes, placing them, and finding which one lies at a point."""
