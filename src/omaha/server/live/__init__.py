"""The tables in memory: their task, viewers, messages and bots' turns."""
