"""The inside of the text fields: editing, selecting and the on-screen keyboard."""
