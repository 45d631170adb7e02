"""What is known of a player's hand: from its text to the hands that fit."""
