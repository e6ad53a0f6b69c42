"""Alembic runs this on the connection that `Store` hands it."""

from alembic import context

from nomercy_runner.store.models import Row

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=Row.metadata,
    render_as_batch=True,
)
with context.begin_transaction():
    context.run_migrations()
