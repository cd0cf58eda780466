"""Alembic's entry point. `core.storage.connect` runs it at start-up, inside its own transaction."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
context.run_migrations()
