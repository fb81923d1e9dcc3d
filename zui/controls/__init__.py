"""The controls, one a file: each has its class and its immediate call.

What they share, and what they are made of, is in the folders beside them.
"""
