"""The fan demo."""
