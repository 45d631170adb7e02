tables-title = طاولاتك المفتوحة
tables-older = طاولات أقدم ({ $count })
tables-bots =
    { $bots ->
        [one] ضد روبوت واحد
        [two] ضد روبوتين
       *[other] ضد { $bots } روبوتات
    } ({ $bot_level })
tables-cash = البلايند { $small } و{ $big }
tables-tournament = بطولة
tables-status =
    { $status ->
        [lobby] لم تبدأ بعد
        [paused] متوقفة مؤقتًا
       *[other] اليد رقم { $hand }
    }
tables-empty = لا أحد جالس
tables-recent = ألعابك الأخيرة
tables-place = المركز { $place }
tables-hands = الأيدي
tables-clubs = نواديك
tables-next = السهرة القادمة: { $when }
tables-offer-code = لا تصل إلى أيديك ودروسك إلا من هذا المتصفح.
tables-get-code = احصل على رمز استرجاع
tables-club-waiting = طلبك بانتظار موافقة المضيف
tables-club-asking = طلبات الانضمام: { $count }
