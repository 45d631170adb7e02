"""Random cards for the coach's tests."""

from omaha.cards import DECK, rank_of, suit_of


def crowded_deals(rng, count):
    """Holes and boards, most from a part of the deck, so that rare hands come up often."""
    for _ in range(count):
        low = rng.randrange(13)
        ranks = {(low + step) % 13 for step in range(rng.choice((5, 7, 13)))}
        suits = rng.sample(range(4), rng.choice((2, 4, 4)))
        deck = [card for card in DECK if rank_of(card) in ranks and suit_of(card) in suits]
        cards = tuple(rng.sample(deck, rng.choice((7, 8, 9))))
        yield cards[:4], cards[4:]
