"""The Mini App: pages rendered on the server and kept live over a WebSocket."""
