"""The inspector's pages. Each is a function from the session to a list of widget recipes."""
