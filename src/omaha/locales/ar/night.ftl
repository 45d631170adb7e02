night-table = الطاولة
night-your-turn = ● حان دورك
night-chat = الدردشة
night-chat-unread = الدردشة، غير المقروء: { $count }
night-says = رسالة من { $name }: { $text }
night-deal-waiting = لا توزيع للتحقق منه بعد
night-deal-checked = تم التحقق من التوزيع
night-deal-partly = لم يكتمل التحقق من التوزيع
night-deal-watched = لم تشارك في هذا التوزيع
night-deal-abandoned = أُلغي أحد التوزيعات
night-deal-failed = فشل التحقق من أحد التوزيعات!
night-new-blinds = من اليد التالية يصبح الرهانان الإجباريان { $small } و{ $big }.
night-new-blinds-ante = من اليد التالية يصبح الرهانان الإجباريان { $small } و{ $big }، ورسم الدخول { $ante }.
night-now-host = أنت المضيف الآن.
night-last-hand = هذه هي اليد الأخيرة، وبعدها تُغلق الطاولة.
night-chips-coming = يُستكمل رصيدك بعد هذه اليد.
night-seat-gone = انتقل مقعدك إلى جهازك الآخر.
night-seat-here = مقعدك الآن على هذا الجهاز.
night-seat-link-broken = رابط نقل المقعد ناقص. انسخه من جديد.
night-plans = اختر حركتك مسبقًا
night-plan-check-fold = تمرير/انسحاب
night-plan-fold = انسحاب
night-plan-check = تمرير
night-plan-call =
    { $amount ->
        [0] مجاراة
       *[other] مجاراة { $amount }
    }
night-is-closed = أغلق المضيف هذه الطاولة.
night-is-won = انتهت البطولة.
night-is-removed = أخرجك المضيف من الطاولة. ما زال بإمكانك المشاهدة.
night-is-join = اكتب اسمًا لتلعب، أو اكتفِ بالمشاهدة.
night-is-full = المقاعد كلها مشغولة. يمكنك المشاهدة إلى أن يشغر أحدها.
night-is-watching = أنت تشاهد هذه الطاولة.
night-is-lobby = حجزت مقعدك. سيبدأ المضيف اللعبة.
night-is-paused = اللعب متوقف مؤقتًا.
night-is-leaving = أنت تغادر الطاولة، وتنسحب تلقائيًا في دورك.
night-is-broke = نفد رصيدك.
night-is-sitting-out = أنت في استراحة، ومقعدك محفوظ.
night-is-blind = تدخل اللعب حين يصلك الرهان الإجباري الكبير.
night-is-waiting = تبدأ اليد التالية حين يكون لاعبان جاهزَين للّعب.
night-hosted-by = طاولة { $name }
night-cash = لعبة مفتوحة، ورصيد البداية { $stack }
night-tournament = بطولة، ورصيد البداية { $stack }
night-lobby-host =
    { $count ->
        [0] ادعُ صديقًا أو أضف روبوتًا لتبدأ.
        [1] ادعُ صديقًا أو أضف روبوتًا لتبدأ.
        [two] على الطاولة لاعبان. ابدأ حين يحضر الجميع.
       *[other] على الطاولة { $count } لاعبين. ابدأ حين يحضر الجميع.
    }
night-rejoin = أنت تشاهد الآن، ورصيدك محفوظ لك.
night-posting = ستدفع رهانًا إجباريًا كبيرًا وتلعب اليد التالية.
night-blinded-off = أنت في استراحة: تدفع الرهانات الإجبارية وتنسحب تلقائيًا.
night-you-won = فزت بالبطولة!
night-winner = البطولة من نصيب { $name }.
night-placed =
    أنهيت البطولة في المركز { $place ->
        [2] الثاني
        [3] الثالث
        [4] الرابع
        [5] الخامس
        [6] السادس
        [7] السابع
        [8] الثامن
        [9] التاسع
       *[other] العاشر
    }. يمكنك مشاهدة ما بقي منها.
night-your-name = اسمك
night-sit = اجلس
night-stay = ابقَ على الطاولة
night-start = ابدأ
night-resume = استأنف اللعب
night-invite = ادعُ أصدقاءك
night-add-bot = أضف روبوتًا
night-ledger = كشف الحساب
night-places = الترتيب النهائي
night-new-table = طاولة جديدة
night-come-back = عُد إلى اللعب
night-post-blind = ادفع { $amount } والعب اليد التالية
night-wait-for-blind = انتظر الرهان الإجباري الكبير
