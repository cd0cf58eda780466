"""The Telegram bot: lobbies, turn notifications and results in the chat.

`updates` receives what people send, `handlers` turns it into commands for the tables, `messages` words what
the bot says, and `outbox` sends it. `bot` wires them together.
"""
