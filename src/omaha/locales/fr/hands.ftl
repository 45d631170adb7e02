## Les valeurs, sous les formes que demandent les phrases

rank-one =
    { $rank ->
        [two] deux
        [three] trois
        [four] quatre
        [five] cinq
        [six] six
        [seven] sept
        [eight] huit
        [nine] neuf
        [ten] dix
        [jack] valet
        [queen] dame
        [king] roi
       *[ace] as
    }
rank-the =
    { $rank ->
        [queen] la dame
        [ace] l’as
       *[other] le { rank-one }
    }
rank-many =
    { $rank ->
        [jack] valets
        [queen] dames
        [king] rois
       *[other] { rank-one }
    }
rank-of =
    { $rank ->
        [ace] d’as
       *[other] de { rank-many }
    }
rank-high =
    { $rank ->
        [queen] à la dame
        [ace] à l’as
       *[other] au { rank-one }
    }
suit-name =
    { $suit ->
        [clubs] trèfle
        [diamonds] carreau
        [hearts] cœur
       *[spades] pique
    }

## Les combinaisons et les mains

category-high-card = Carte haute
category-pair = Paire
category-two-pair = Double paire
category-three-of-a-kind = Brelan
category-straight = Quinte
category-flush = Couleur
category-full-house = Full
category-four-of-a-kind = Carré
category-straight-flush = Quinte flush
category-royal-flush = Quinte flush royale
hand-high-card = hauteur { $first }
hand-pair = une paire { $first }
hand-two-pair = une double paire, { $first } et { $second }
hand-three-of-a-kind = un brelan { $first }
hand-straight = une quinte { $first }
hand-flush = une couleur { $first }
hand-full-house = un full aux { $first } par les { $second }
hand-four-of-a-kind = un carré { $first }
hand-straight-flush = une quinte flush { $first }
hand-royal-flush = une quinte flush royale

## Ce que retire la règle du deux plus trois

trap-flush-one-card = Pas de couleur : vous n’avez qu’un { $suit }, et il en faut deux en main.
trap-flush-board = Pas de couleur : les cinq cartes à { $suit } du tableau ne jouent pas seules. Il en faut deux en main.
trap-flush-short-board = Pas de couleur : seules deux de vos { $count } cartes à { $suit } jouent, il en faut donc trois au tableau.
trap-one-private = Vous croyez avoir { $hand } ? Il faudrait quatre cartes du tableau, et seules trois jouent.
trap-board-plays = Vous croyez avoir { $hand } ? Le tableau ne joue pas seul : deux de vos cartes doivent jouer.
trap-too-many-private = Vous croyez avoir { $hand } ? Il faudrait { $count } de vos cartes, et seules deux jouent.
trap-set-in-hand = Vous avez { $count } { $rank } en main, mais deux seulement peuvent jouer.
trap-four-on-board = Pas de carré : sur les quatre { $rank } du tableau, trois seulement peuvent jouer.
trap-full-house-three-on-board = Pas de full : les trois { $rank } sont déjà vos trois cartes du tableau, la paire doit donc venir de votre main.
trap-full-house-paired-board = Pas de full : avec deux paires au tableau, une seule carte de même valeur ne suffit pas. Vos deux cartes doivent en faire partie.

## Ce qui a décidé de l’abattage

verdict-tie = Les mains se valent : { $hand }. Ni les enseignes ni les cartes inutilisées ne départagent.
verdict-category =
    { $winner ->
        [pair] Une paire
        [two_pair] Une double paire
        [three_of_a_kind] Un brelan
        [straight] Une quinte
        [flush] Une couleur
        [full_house] Un full
        [four_of_a_kind] Un carré
        [straight_flush] Une quinte flush
       *[royal_flush] Une quinte flush royale
    } bat { $loser ->
        [high_card] une carte haute
        [pair] une paire
        [two_pair] une double paire
        [three_of_a_kind] un brelan
        [straight] une quinte
        [flush] une couleur
        [full_house] un full
        [four_of_a_kind] un carré
       *[straight_flush] toute autre quinte flush
    }.
verdict-run =
    Les deux ont { $category ->
        [straight] une quinte
       *[straight_flush] une quinte flush
    } ; la carte du haut décide, et { $high } bat { $low }.
verdict-card =
    { $category ->
        [flush] Les deux ont une couleur
       *[high_card] Personne n’a de paire
    } ; la { $place ->
        [1] plus haute
        [2] deuxième
        [3] troisième
        [4] quatrième
       *[5] cinquième
    } carte, { $high }, bat { $low }.
verdict-kicker =
    Les deux ont { $hand } ; le { $place ->
        [1] kicker
        [2] deuxième kicker
       *[3] troisième kicker
    }, { $high }, bat { $low }.
verdict-group =
    { $category ->
        [pair] Les deux ont une paire ;
        [two_pair] Les deux ont une double paire ; la plus haute décide, et
        [three_of_a_kind] Les deux ont un brelan ;
        [full_house] Les deux ont un full ; le brelan décide, et
       *[four_of_a_kind] Les deux ont un carré ;
    } les { $high } battent les { $low }.
verdict-second-group =
    { $category ->
        [two_pair] Les deux ont la paire { $shared } ; la seconde paire
       *[full_house] Les deux ont un full avec le brelan { $shared } ; la paire
    } décide, et les { $high } battent les { $low }.

## Lows

nuts-whole = le jeu max
nuts-high = le high max
low-made = low { $ranks }
low-not-yet = pas encore de low
low-none = pas de low
low-impossible = aucun low possible
low-counterfeited =
    { $spoilt ->
        [draw] Le tableau a doublé votre { $ranks }, ce qui affaiblit votre tirage low. Personne n’a encore de low.
        [all] Votre tirage low est contrefait : le tableau a doublé votre { $ranks }, et d’autres peuvent avoir un low, mais pas vous.
       *[low] Votre low est contrefait : le tableau a doublé votre { $ranks }, et d’autres mains font maintenant mieux.
    }
low-quartered = D’autres ont souvent ce même low. Avec un high faible, un low partagé ne rapporte qu’un quart du pot.
verdict-low = Un low se lit depuis la plus haute carte : { $winner } bat { $loser }.
verdict-low-tie = Les lows sont égaux, { $winner } : la moitié basse est partagée.
verdict-only-low = { $winner } est le seul low.
verdict-you-have-no-low = Vous n’avez pas de low : { $winner } remporte la moitié basse.
