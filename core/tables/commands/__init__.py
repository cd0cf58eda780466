"""The commands that change a table. Each is a pure function from one table to the next."""
