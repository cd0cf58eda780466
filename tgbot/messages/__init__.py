"""The texts and buttons of the bot's messages."""
