"""How updates get from Telegram to the handlers: by polling or by webhook."""
