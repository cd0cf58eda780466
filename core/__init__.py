"""Everything that the bot and the Mini App share."""
