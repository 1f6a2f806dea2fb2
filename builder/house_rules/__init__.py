"""The designer's own sentences: read, said, offered in menus, and run."""
