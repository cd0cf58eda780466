"""A page's WebSocket, from its hello to its close."""
