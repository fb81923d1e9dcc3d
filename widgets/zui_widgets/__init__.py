"""The game widget kit, built on the public names of zui."""
