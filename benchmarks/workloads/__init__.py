"""The screens that screens.py times. They use only public names, so that any version runs them.

Nothing is imported here: a `cold_*` workload's process loads only what its own module needs.
"""
