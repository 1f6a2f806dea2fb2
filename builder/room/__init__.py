"""People at tables, each with a screen of their own. It opens no sockets."""

MOST_TABLES, MOST_GUESTS = 40, 200
