pairing-add = العب من جهاز آخر أيضًا
pairing-how = امسح الرمز أو افتح الرابط على جهازك الآخر. يعمل مرة واحدة، خلال عشر دقائق.
pairing-opened = فُتح الرابط على { $device }، وتظهر عليه ستة أرقام.
pairing-digits = اكتبها هنا
pairing-confirm = أضف هذا الجهاز
pairing-done = صار ملفّك على الجهاز الآخر.
pairing-ended = انتهت صلاحية هذا الرابط.
pairing-unknown = جهاز
