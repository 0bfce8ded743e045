"""The port and its WebSocket connections."""
