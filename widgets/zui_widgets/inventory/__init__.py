"""Items, inventories, the inventory screen and the hotbar."""
