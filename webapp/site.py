"""What every page of one server has in common."""

from dataclasses import dataclass, field

from core.tables.service import Tables
from webapp.auth.providers import Authenticator
from webapp.render.shared import Rooms


@dataclass(frozen=True)
class Site:
    tables: Tables
    auth: Authenticator
    build: str
    rooms: Rooms = field(default_factory=Rooms)
