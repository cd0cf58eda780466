"""How updates get from Telegram to the routers: by polling or by webhook."""
