"""Sending everything that the bot writes in a chat.

`sender` takes the changed tables from the outbox, `planning` works out the calls that each needs,
`rate_limit` says when a call may go, and `delivery` makes it and acts on Telegram's answer.
"""
