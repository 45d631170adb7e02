"""What every part of the server uses: settings, limits, workers, logs, metrics and replies."""
