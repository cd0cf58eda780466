"""A table's life, from lobby to result. `Tables.act` is the only way to change one."""
