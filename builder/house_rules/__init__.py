"""The designer's own sentences: read, said and run."""
