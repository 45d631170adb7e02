error-unknown-card = “{ $card }” is not a card. Write a rank and a suit, such as As, Td or 10♠.
error-repeated-card = The card { $card } appears twice.
error-hole-count = In this game a hand has { $due } private cards, not { $count }.
error-board-count = A board has 3, 4 or 5 cards, not { $count }.
error-cards-too-long = This is too long to be cards: the limit is { $most } characters.
