"""What shows over the game while it is played."""
