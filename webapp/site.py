"""What every page of one server has in common."""

from dataclasses import dataclass

from core.tables.service import Tables
from webapp.auth.providers import Authenticator
from webapp.render.shared import SharedTables


@dataclass(frozen=True)
class Site:
    """The services that sockets and screens work with."""

    tables: Tables
    auth: Authenticator
    build: str
    """The hash of the static files. A page of another build reloads itself."""
    shared_tables: SharedTables
