"""The Telegram bot: lobbies, turn notifications and results in the chat."""
