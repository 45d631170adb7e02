games-game = نوع الأوماها
games-hint-high = أربع بطاقات خاصة، وأقوى يد تأخذ البوت.
games-hint-hi-lo = تقتسم أقوى يد البوت مع أفضل لو، إن وُجد.
games-hint-five = خمس بطاقات خاصة، وتلعب منها اثنتان بالضبط كالعادة.
games-hint-five-hi-lo = خمس بطاقات خاصة، ويُقتسم البوت بين الهاي واللو.
games-house = خيارات الطاولة: سترادل، بومب بوت…
games-allow-straddle = السماح بالسترادل
games-allow-run-twice = عرض التوزيع مرتين
games-allow-show-wins = السماح للفائز بلا منافس بالكشف
games-bomb-pots = بومب بوت
games-bomb-hint = يدفع الجميع المبلغ نفسه، وتبدأ المراهنة من الفلوب.
games-bomb-every = بومب بوت كل كم يد؟
games-bomb-on-call = بطلب المضيف
games-bomb-blinds = كم بيغ بلايند يدفع كل لاعب؟
games-call-bomb-pot = بومب بوت في اليد القادمة
games-change = تغيير اللعبة
games-set = اعتمدها من اليد القادمة
games-straddle = سترادل حين أجلس بعد البيغ بلايند
games-bomb-boards =
    { $boards ->
        [0] بدون
        [1] لوحة واحدة
       *[other] لوحتان
    }
