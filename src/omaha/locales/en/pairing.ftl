pairing-add = Play on another device too
pairing-how = Scan this, or open the link, on your other device. It works once, within ten minutes.
pairing-opened = { $device } has opened the link, and shows six digits.
pairing-digits = Type them here
pairing-confirm = Add this device
pairing-done = The other device now has your profile.
pairing-ended = This link has ended.
pairing-unknown = A device
