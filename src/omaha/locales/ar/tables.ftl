tables-title = طاولاتك المفتوحة
tables-older = طاولات أقدم ({ $count })
tables-bots =
    { $bots ->
        [one] ضد روبوت واحد
        [two] ضد روبوتين
       *[other] ضد { $bots } روبوتات
    } ({ $bot_level })
tables-cash = الإجباري { $small } و{ $big }
tables-tournament = بطولة
tables-status =
    { $status ->
        [lobby] لم تبدأ بعد
        [paused] متوقفة مؤقتًا
        [won] انتهت
       *[other] اليد رقم { $hand }
    }
