link-qr = رمز QR للرابط
link-copy = انسخ
link-share = شارك
link-copied = نُسخ الرابط.
link-copy-by-hand = الرابط محدَّد: انسخه من الحقل.
link-loopback-title = لا يعمل هذا الرابط الآن إلا على هذا الحاسوب.
link-loopback = لتدخل الهواتف التي على شبكتك، أوقف الخادم ثم شغّله بالأمر { $command }. لن يضيع شيء، وسيظهر هنا الرابط الجديد ورمز QR.
