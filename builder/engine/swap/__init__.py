"""The swap table: hands of four, a middle of four, signals and calls."""
