"""Opening and saving from the window, so that no work is ever lost."""
