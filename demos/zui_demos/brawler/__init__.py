"""The brawler demo."""
