"""The Mini App with the stand-in for Telegram behind it, to ask about members and photos."""

from contextlib import asynccontextmanager
from io import BytesIO

from PIL import Image, ImageDraw

from core.settings import Settings
from core.tables.people.invitations import Invitations
from core.tables.people.members import Members
from core.tables.people.photos import Photos
from tests.process import PUBLIC_URL
from tests.webapp.site import User, serve
from tgbot.api.plain import new_session
from tgbot.lookups import TelegramLookups
from webapp.site import Accounts


def portrait(colour="teal"):
    """A JPEG of a head and shoulders."""
    picture, file = Image.new("RGB", (160, 160), colour), BytesIO()
    draw = ImageDraw.Draw(picture)
    draw.ellipse((20, 115, 140, 220), "white")
    draw.ellipse((45, 30, 115, 115), "peachpuff")
    draw.pieslice((42, 22, 118, 95), 180, 360, "saddlebrown")
    picture.save(file, "JPEG")
    return file.getvalue()


def at_page(user):
    """A user of the stand-in, as the site's helpers know one."""
    return User(user.id, user.name)


@asynccontextmanager
async def serve_with(telegram, tables, database):
    settings = Settings(
        _env_file=None, bot_token=telegram.token, bot_api_url=telegram.url, public_url=PUBLIC_URL
    )
    async with new_session() as session:
        lookups = TelegramLookups(session, settings)
        accounts = Accounts(
            Members(database, lookups), Photos(tables, database, lookups), Invitations(tables, lookups)
        )
        async with serve(tables, accounts=accounts) as site:
            site.telegram = telegram
            yield site
