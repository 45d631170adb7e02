link-qr = QR code of the link
link-copy = Copy
link-share = Share
link-copied = The link is copied.
link-copy-by-hand = The link is selected: copy it from the field.
link-loopback-title = For now, this link works only on this computer.

link-loopback = To let friends in, stop the server and start it the same way, adding { $network } for phones on your network, or { $anywhere } for anywhere. Nothing is lost, and the new link and QR code will appear here.
link-tunnel-open = This address lasts until the server stops. To be known at the next one, each guest needs the recovery code from their profile.
link-tunnel-ended = The tunnel has closed, so friends elsewhere cannot get in. Start the server again for a new address. Nothing is lost.
