"""HTTP and WebSocket: the application, what every request passes through, and the routes."""
