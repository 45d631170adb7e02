## Refusals

error-hands-count = Indiquez de 2 à 10 mains, pas { $count }.
error-hands-for-deck = À { $size } cartes chacune, le paquet ne peut servir que { $most } mains.
error-ranges-need = Ces mains ne peuvent pas être distribuées ensemble : elles demandent plus de cartes { $kind } ({ $needed }) qu’il n’en reste dans le paquet ({ $left }).
error-ranges-clash = Les éventails { $hands } ne peuvent pas être distribués ensemble, ou trop rarement pour être simulés : ils demandent les mêmes cartes. Élargissez-en un, ou retirez-en un.
error-deck-too-small = Les mains, le tableau et les cartes mortes demandent { $needed } cartes, et un paquet en compte 52.
error-trials-count = Le nombre de simulations doit être un entier compris entre 1 et { $most }.
error-threads-count = Le nombre de threads doit être un entier supérieur ou égal à 1.
error-seed-value = La graine doit être un entier.
error-array-shape = La matrice « { $name } » doit avoir la forme (n, { $width }), pas { $shape }.
error-array-ragged = La matrice « { $name } » doit avoir la forme (n, { $width }), mais ses lignes sont de longueurs différentes.
error-array-type = La matrice « { $name } » doit contenir des entiers, pas des { $dtype }.
error-array-lengths = Les matrices n’ont pas le même nombre de lignes : { $holes } pour « holes » et { $boards } pour « boards ».
error-array-value = La ligne { $row } de « { $name } » contient { $value }, alors qu’une carte est un nombre de 0 à 51.
error-array-repeat = La carte { $card } apparaît deux fois à la ligne { $row }.

## Results

odds-hand = Main
odds-equity = Équité
odds-wins = Victoires
odds-ties = Partages
odds-scoops = Scoop
odds-highs = Gagne le high
odds-lows = Gagne le low
odds-interval = Intervalle à 95 %
odds-counted = Résultat exact. Donnes possibles comptées :
odds-exact =
    { $count ->
        [one] Résultat exact : il n’y a qu’une issue possible.
       *[other] Résultat exact : les { $count } donnes possibles ont été comptées.
    }
odds-sampled =
    { $count ->
        [one] Estimation sur une seule donne tirée au hasard.
       *[other] Estimation sur { $count } donnes tirées au hasard.
    }
odds-seed = Pour retrouver ce résultat, ajoutez { $option }.
odds-stopped = Calcul interrompu. Voici les résultats obtenus jusqu’ici.
odds-progress = { $done } donnes sur { $wanted } ({ $share }). Ctrl-C arrête et affiche les résultats.
odds-final-hands = Mains finales
odds-next-card = Après la prochaine carte
