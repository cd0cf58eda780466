"""The database: its schema, the one writer, and the queries. It stores tables without knowing their rules."""
