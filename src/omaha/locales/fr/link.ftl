link-qr = Code QR du lien
link-copy = Copier
link-share = Partager
link-copied = Le lien est copié.
link-copy-by-hand = Le lien est sélectionné : copiez-le depuis le champ.
link-loopback-title = Pour l’instant, ce lien ne marche que sur cet ordinateur.
link-loopback = Pour accueillir les téléphones de votre réseau, arrêtez le serveur et relancez la même commande en ajoutant { $option }. Rien n’est perdu ; le nouveau lien et son code QR s’afficheront ici.
