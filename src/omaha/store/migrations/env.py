"""Alembic's entry point. `omaha.store.format` lends it a connection, inside a transaction."""

from alembic import context

from omaha.store.format import version

context.configure(connection=context.config.attributes["connection"], version_table=version.name)
context.run_migrations()
