"""No-limit Omaha."""
