error-unknown-card = « { $card } » n’est pas une carte. Écrivez une valeur et une enseigne, comme As, Td ou 10♠.
error-repeated-card = La carte { $card } apparaît deux fois.
error-hole-count = Dans ce jeu, une main compte { $due } cartes privées, pas { $count }.
error-board-count = Le tableau compte 3, 4 ou 5 cartes, pas { $count }.
error-cards-too-long = Ce texte est trop long pour des cartes : la limite est de { $most } caractères.
