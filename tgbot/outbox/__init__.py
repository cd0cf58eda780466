"""Everything that the bot writes in a chat: what is due, what the limits allow, and what came of it."""
