"""The handlers of commands and presses, with a router for each feature.

A handler only translates: the rules are in `core.tables`.
"""

from aiogram import Router

from tgbot.handlers import (
    evening,
    guide,
    inline,
    lobby,
    membership,
    opening,
    personal,
    regulars,
    running,
    seats,
    settings,
    standings,
)
from tgbot.middleware import ContextMiddleware


def all_routers(middleware: ContextMiddleware) -> list[Router]:
    """Return the routers in the order in which they are tried."""
    conversation = Router()
    conversation.message.middleware(middleware.command)
    conversation.callback_query.middleware(middleware.press)
    # The guide comes last, since it answers whatever nothing else has.
    features = (
        opening,
        inline,
        lobby,
        running,
        evening,
        seats,
        standings,
        settings,
        regulars,
        personal,
        guide,
    )
    conversation.include_routers(*(feature.router() for feature in features))
    return [membership.router(), conversation]
