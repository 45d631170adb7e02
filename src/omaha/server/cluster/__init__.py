"""Several nodes on one PostgreSQL: their leases, and the relays between them."""
