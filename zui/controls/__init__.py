"""The controls, one a file: each has its class and its immediate call."""
