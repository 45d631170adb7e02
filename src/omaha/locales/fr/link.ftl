link-qr = Code QR du lien
link-copy = Copier
link-share = Partager
link-copied = Le lien est copié.
link-copy-by-hand = Le lien est sélectionné : copiez-le depuis le champ.
link-loopback-title = Pour l’instant, ce lien ne marche que sur cet ordinateur.

link-loopback = Pour accueillir des amis, arrêtez le serveur et relancez la même commande en ajoutant { $network } pour les téléphones de votre réseau, ou { $anywhere } pour partout ailleurs. Rien n’est perdu ; le nouveau lien et son code QR s’afficheront ici.
link-tunnel-open = Cette adresse dure jusqu’à l’arrêt du serveur. Pour être reconnu à la suivante, chaque invité a besoin du code de récupération de son profil.
link-tunnel-ended = Le tunnel s’est fermé : les amis à distance ne peuvent plus entrer. Relancez le serveur pour obtenir une nouvelle adresse. Rien n’est perdu.
