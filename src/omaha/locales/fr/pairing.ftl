pairing-add = Jouer aussi sur un autre appareil
pairing-how = Scannez ce code, ou ouvrez le lien, sur votre autre appareil. Il sert une fois, dans les dix minutes.
pairing-opened = { $device } a ouvert le lien, et affiche six chiffres.
pairing-digits = Saisissez-les ici
pairing-confirm = Ajouter cet appareil
pairing-done = L’autre appareil a maintenant votre profil.
pairing-ended = Ce lien a expiré.
pairing-unknown = Un appareil
