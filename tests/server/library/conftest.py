from tests.support.databases import me, server, stranger

__all__ = ["me", "server", "stranger"]
