"""The expert: ranges read from the betting by rules, and each move weighed against them."""
