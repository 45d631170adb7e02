room-title-chat = الدردشة
room-title-fair = هل التوزيع نزيه؟
room-title-places = الترتيب النهائي
room-tabs = الأقسام
room-tab-players = اللاعبون
room-tab-seat = مقعدي
room-tab-ledger = الأرصدة
room-tab-invite = الدعوة
room-invite = أرسل هذا الرابط إلى أصدقائك. يكفيهم اسم ليجلسوا.
room-invite-to-watch = لا يوجد مقعد متاح، لكن كل من معه هذا الرابط يستطيع المشاهدة.
room-link = رابط الطاولة
room-seated = على الطاولة: { $names }
room-watchers =
    { $count ->
        [one] يشاهد الطاولة شخص واحد.
        [two] يشاهد الطاولة شخصان.
        [few] يشاهد الطاولة { $count } أشخاص.
        [many] يشاهد الطاولة { $count } شخصًا.
       *[other] يشاهد الطاولة { $count } شخص.
    }
room-tag-you = أنت
room-tag-host = المضيف
room-tag-beginner = روبوت مبتدئ
room-tag-regular = روبوت متمرّس
room-tag-expert = روبوت خبير
room-tag-offline = بلا اتصال
room-tag-leaving = يغادر
room-tag-sitting-out = في استراحة
room-mute = اكتم
room-make-host = عيّنه مضيفًا
room-make-host-title = أتريد تسليم إدارة الطاولة؟
room-make-host-warning = تنتقل إدارة الطاولة إلى { $name }، وتصبح أنت لاعبًا كالآخرين.
room-remove = أخرِج
room-remove-title = أتُخرج هذا اللاعب؟
room-remove-warning = يُخلى مقعد { $name } مع الانسحاب من اليد الجارية، ولا عودة بعد ذلك. يبقى الرصيد في كشف الحساب.
room-remove-bot-warning = يُخلى مقعد { $name } مع الانسحاب من اليد الجارية.
room-host-tools = إدارة الطاولة
room-pause = أوقف اللعب مؤقتًا
room-close-table = أغلق الطاولة
room-close-table-title = أتغلق الطاولة نهائيًا؟
room-close-table-warning = تُستكمل اليد الجارية مع الأصدقاء أولًا، وتُلغى إن كان اللعب متوقفًا أو ضد الروبوتات وحدها. يبقى كشف الحساب على هذا الرابط.
room-close-now = أغلق دون انتظار
room-close-now-title = أتلغي اليد الأخيرة؟
room-close-now-warning = ستُغلق الطاولة عند انتهاء هذه اليد. إن أغلقتها الآن أُلغيت اليد ورُدّت رهاناتها.
room-blind-small = الإجباري الصغير
room-blind-big = الإجباري الكبير
room-blind-ante = رسم الدخول
room-set-blinds = اعتمدها من اليد التالية
room-coach = المدرّب، لجميع اللاعبين
room-sit-out = استراحة من اليد التالية
room-sit-out-tournament = استراحة: انسحاب من كل يد
room-top-up = أكمل رصيدك إلى { $stack }
room-leave = اترك المقعد
room-leave-title = أتترك مقعدك؟
room-leave-warning = تنسحب من اليد الجارية إن كنت فيها. يبقى رصيدك محفوظًا، ولك أن تشاهد أو تجلس من جديد.
room-leave-tournament-warning = تنسحب من كل يد إلى أن تستنفد الرهانات الإجبارية رصيدك.
room-move-seat = انقل مقعدك إلى جهاز آخر
room-move-seat-how = افتح هذا الرابط على جهازك الآخر. يعمل مرة واحدة خلال عشر دقائق. لا تعطه لأحد: من يفتحه يأخذ مقعدك وبطاقاتك.
room-alerts = حين يأتي دورك
room-alert-sound = تنبيه صوتي
room-alert-vibration = اهتزاز
room-alert-title = تنبيه في عنوان الصفحة
room-ledger-player = اللاعب
room-ledger-taken = المأخوذ
room-ledger-chips = الرصيد
room-ledger-net = الصافي
room-ledger-total = المجموع
room-ledger-note = لا تُحتسب اليد إلا بعد انتهائها.
room-ledger-csv = نزّل الكشف بصيغة CSV
room-mute-chat = اكتم الدردشة
room-chat-muted = الدردشة مكتومة عندك.
room-chat-empty = لا رسائل بعد.
room-chat-watching = الكتابة هنا للاعبين فقط.
room-chat-message = رسالتك
room-chat-send = أرسل
