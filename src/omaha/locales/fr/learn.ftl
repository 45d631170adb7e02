## The path

learn-title = Apprendre l’Omaha
learn-intro = De courtes leçons, cartes en main. Puis entraînez-vous autant qu’il vous plaît.
learn-start = Commencer la première leçon
learn-resume = Continuer : { $lesson }
learn-lessons = Leçons
learn-drills = Exercices
learn-drills-intro = Ils sont sans fin, et ce que vous ratez revient plus souvent.
learn-finished = Terminée
learn-progress = { $done } sur { $total }
learn-score = Réussis : { $right } sur { $total }
learn-streak = D’affilée : { $count }
learn-back = Leçons et exercices
learn-lesson-done = Leçon terminée
learn-path-done = Vous connaissez notre Omaha ; ailleurs, des détails peuvent varier. Il est temps de vous asseoir à une table !
learn-next-lesson = Ensuite : { $lesson }
learn-play = Jouer contre des bots

## Drills

drill-mixed = Un peu de tout
drill-best-five = Choisir les cinq meilleures
drill-who-wins = Qui gagne ?
drill-pots = Répartir les pots
drill-nuts = Trouver le jeu max
drill-outs = Compter les outs
drill-best-low = Hi-lo : choisir le meilleur low
drill-halves = Hi-lo : partager le pot

## Questions

learn-ask-best-five = Touchez les cinq cartes de votre meilleure main.
learn-ask-name = Qu’avez-vous ?
learn-ask-winner = Qui gagne ?
learn-split = Égalité
learn-ask-nuts = Touchez deux cartes privées imbattables sur ce tableau.
learn-ask-outs = Combien de cartes vous donnent une combinaison supérieure, quinte ou mieux ?
learn-outs = Outs
learn-ask-start = Qui a la meilleure main de départ ?
learn-ask-pots = Combien de jetons y a-t-il dans chaque pot ?
learn-ask-shares = Combien de jetons chaque joueur ramasse-t-il ?
learn-ask-low = Touchez les cinq cartes de votre meilleur low.
learn-ask-low-winner = Qui a le meilleur low ?
learn-nobody = Personne
learn-ask-halves = C’est du hi-lo. Combien de jetons chacun ramasse-t-il ?
learn-ask-call = Combien devez-vous ajouter pour suivre ?
learn-ask-least = À combien pouvez-vous relancer, au minimum ?
learn-ask-share = Suivre coûte { $call }. À quelle fréquence faut-il gagner pour s’y retrouver ?
learn-chips = Jetons
learn-percent = { $percent } %

## Answering

learn-picked = Choisies : { $count } sur { $total }
learn-not-whole = Saisissez des nombres entiers, comme 30.
learn-submit = Valider
learn-right = Exact !
learn-wrong = Pas tout à fait
learn-next = Continuer
learn-size = Montant de la mise
learn-wrong-fold = Se coucher, c’est abandonner la main et tout ce que vous avez misé.
learn-wrong-check = Dire parole, c’est passer son tour sans rien miser.
learn-wrong-call = Suivre, c’est payer la mise pour rester dans le coup, sans plus.
learn-wrong-raise = Miser ou relancer, c’est engager plus de jetons et faire payer les autres.
learn-too-large = C’est bien plus que le pot : seules de meilleures mains suivront, et vous risquez beaucoup pour gagner peu. Environ { $usual } suffit largement.
error-answer-unfit = Cette réponse ne correspond pas à la question. Rechargez la page et réessayez.
error-exercise-not-found = Cette leçon ou cet exercice n’existe pas.
learn-your-answer = Votre réponse : { $answer }