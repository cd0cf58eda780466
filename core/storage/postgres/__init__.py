"""What only PostgreSQL needs, so that several processes can share it."""
