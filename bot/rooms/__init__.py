"""A room as a value, the pure changes to it, and the service that commits them."""
