## The move. A name is an infinitive that other sentences take in.

advice-move = Le coach conseille de { $move }.
advice-name-fold = jeter la main
advice-name-check = dire parole
advice-name-call = suivre pour { $amount }
advice-name-bet = miser { $amount }
advice-name-raise = relancer à { $amount }
advice-name-all-in = faire tapis à { $amount }
advice-estimate = C’est une estimation, pas une stratégie parfaite.
advice-close = Selon cette estimation, c’est serré : { $other } vaut à peu près autant.

## Its reasons

advice-equity =
    { $rivals ->
        [one] Contre les mains que votre adversaire jouerait ainsi, vous gagnez environ { $percent } % du temps.
       *[other] Contre les mains que vos { $rivals } adversaires joueraient ainsi, vous gagnez environ { $percent } % du temps.
    }
advice-side-pot = Contre les mains que vos adversaires joueraient ainsi, vous gagnez le pot principal environ { $percent } % du temps, et le pot annexe environ { $side } %.
advice-start-top = Vos cartes font partie des { $percent } % de mains de départ les plus fortes.
advice-start-middle = Vos cartes sont moyennes : environ { $percent } % des mains de départ sont meilleures.
advice-start-bottom = Vos cartes font partie des { $percent } % de mains de départ les plus faibles.
advice-open-raise = Relancez tant que vous êtes sans doute devant : les mains plus faibles paieront pour voir le flop.
advice-open-steal = Une relance gagne le pot tout de suite environ { $percent } % du temps, et vous pouvez encore toucher le flop.
advice-open-call = Ces cartes méritent de voir le flop à bas prix, mais pas encore de jouer un gros pot.
advice-open-check = Le flop est gratuit, et une relance rapporterait peu.
advice-open-fold = De telles cartes finissent souvent deuxièmes, et c’est ce qui coûte le plus cher.
advice-open-early = Avec { $behind } joueurs encore à parler, quelqu’un a trop souvent mieux.
advice-bet-value = C’est plus que votre part : faites payer les mains plus faibles et les tirages.
advice-bet-semi-bluff = Vous gagnez le pot tout de suite environ { $percent } % du temps, et gardez des chances si l’on vous suit.
advice-bet-bluff = C’est un bluff : il devrait gagner le pot tout de suite environ { $percent } % du temps.
advice-call-price = Pour suivre, { $percent } % suffisent : le prix est bon.
advice-call-later = Il faut { $percent } % pour suivre, mais vous gagnerez d’autres jetons quand les bonnes cartes tomberont.
advice-call-others = Il faut pour l’instant { $percent } % pour suivre, mais les jetons des autres joueurs comblent l’écart.
advice-fold-price = Il faut { $percent } % pour suivre : à la longue, vous y perdriez des jetons.
advice-fold-later = Pour suivre, { $percent } % suffiraient, mais d’autres mises viendront, et cette main y résiste rarement.
advice-fold-others = Il faut { $percent } % pour suivre, ce qui ne laisse aucune marge face au risque d’une meilleure main.
advice-check-trap = Laissez miser les autres : votre mise ferait fuir les mains faibles.
advice-check-middling = Gardez le pot petit : une mise serait surtout suivie par des mains au moins aussi bonnes que la vôtre.
advice-check-weak = Dire parole ne coûte rien, et un bluff ne passerait pas assez souvent.

## Looking back

review-street =
    { $street ->
        [preflop] avant le flop
        [flop] au flop
        [turn] au turn
       *[river] à la river
    }
review-good = { $street }, { $played } était un bon choix.
review-close = { $street }, { $played } se défendait : { $advised } valait à peine mieux.
review-mistake = { $street }, mieux valait { $advised } que { $played } : l’écart moyen est d’environ { $cost } en jetons.
review-estimate = C’est une estimation, d’après ce que vous pouviez savoir alors et non d’après le résultat.
