"""A room served to phones. It is loaded only while hosting."""
