"""What every page of one server has in common."""

from dataclasses import dataclass, field

from core.tables.service import Tables
from webapp.auth.providers import Authenticator
from webapp.render.shared import SharedTables


@dataclass(frozen=True)
class Site:
    tables: Tables
    auth: Authenticator
    build: str
    shared_tables: SharedTables = field(default_factory=SharedTables)
