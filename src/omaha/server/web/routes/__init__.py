"""Each module here has `routes`, and `WIRE`: the types that it shares with the client."""
