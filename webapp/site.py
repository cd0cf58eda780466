"""What every page of one server has in common."""

from dataclasses import dataclass

from core.tables.people.invitations import Invitations
from core.tables.people.members import Members
from core.tables.people.photos import Photos
from core.tables.service import Tables
from webapp.auth.providers import Authenticator
from webapp.render.shared import SharedTables


@dataclass(frozen=True)
class Accounts:
    """What Telegram can tell about, and do for, the people who sign in through it."""

    members: Members
    photos: Photos
    invitations: Invitations


@dataclass(frozen=True)
class Site:
    """The services that sockets and screens work with."""

    tables: Tables
    auth: Authenticator
    build: str
    """The hash of the static files. A page of another build reloads itself."""
    shared_tables: SharedTables
    accounts: Accounts | None
    """`None` in practice mode."""
