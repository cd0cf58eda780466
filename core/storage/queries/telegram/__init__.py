"""What is stored for the bot alone: who it is, its updates, its outbox and what it has sent."""
