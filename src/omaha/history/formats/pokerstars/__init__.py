"""PokerStars text, which most trackers and replayers read too."""
