link-qr = QR code of the link
link-copy = Copy
link-share = Share
link-copied = The link is copied.
link-copy-by-hand = The link is selected: copy it from the field.
link-loopback-title = For now, this link works only on this computer.
link-loopback = To let in phones on your network, stop the server and start it the same way, adding { $option }. Nothing is lost, and the new link and QR code will appear here.
