## The drawing

felt-seats = المقاعد
felt-empty-seat = مقعد شاغر
felt-board = اللوحة
felt-pot = مجموعة الرهانات
felt-main-pot = الرئيسي { $amount }
felt-side-pots =
    { $count ->
        [two] الجانبيان { $amounts }
       *[other] الجانبي { $amounts }
    }
felt-button = زر الموزّع
felt-button-mark = م
felt-acting = عليه الدور
felt-bet = الرهان: { $amount }
felt-won = الربح: { $amount }
felt-chance = فرصة الفوز: { $chance }
felt-you = أنت
felt-nameless = اللاعب
felt-note-fold = انسحاب
felt-note-check = تمرير
felt-note-call = مجاراة
felt-note-bet = رهان
felt-note-raise = رفع الرهان
felt-note-all-in = كل الرصيد

## The log

log-title = حركات هذه اليد
log-fold =
    { $who ->
        [you] انسحبت
       *[other] { $name }: انسحاب
    }
log-check =
    { $who ->
        [you] مرّرت
       *[other] { $name }: تمرير
    }
log-call =
    { $who ->
        [you] جاريت بـ{ $amount }
       *[other] { $name }: مجاراة بـ{ $amount }
    }
log-bet =
    { $who ->
        [you] راهنت بـ{ $amount }
       *[other] { $name }: رهان بـ{ $amount }
    }
log-raise =
    { $who ->
        [you] رفعت الرهان إلى { $amount }
       *[other] { $name }: رفع الرهان إلى { $amount }
    }
log-all-in = { $move }، بكل الرصيد
log-posted =
    { $who ->
        [you] دفعت { $post }
       *[other] { $name }: { $post }
    }
log-post-ante = الأنتي { $amount }
log-post-dead = البلايند غير المحتسب { $amount }
log-post-small-blind = السمول بلايند { $amount }
log-post-big-blind = البيغ بلايند { $amount }
log-post-extra-blind = البلايند الإضافي { $amount }
log-post-straddle = السترادل { $amount }
log-street-flop = الفلوب
log-street-turn = التورن
log-street-river = الريفر
log-ran-twice = تُوزَّع اللوحة مرة أخرى
log-shown =
    { $who ->
        [you] كشفت
       *[other] { $name }: كشف
    }
log-mucked =
    { $who ->
        [you] تنازلت دون كشف
       *[other] { $name }: تنازل دون كشف
    }
log-returned =
    { $who ->
        [you] استعدت { $amount } لم يُجارِها أحد
       *[other] { $name }: استعادة { $amount } لم يُجارِها أحد
    }
log-cashed-out =
    { $who ->
        [you] قبضت { $amount } بالسحب المبكر
       *[other] { $name }: سحب مبكر بمبلغ { $amount }
    }
log-credited =
    { $who ->
        [you] قبضت { $amount } من الموقع، خارج البوت
       *[other] { $name }: قبض { $amount } من الموقع، خارج البوت
    }
log-charged =
    { $who ->
        [you] دفعت { $amount } للموقع، خارج البوت
       *[other] { $name }: دفع { $amount } للموقع، خارج البوت
    }
log-bounty =
    { $who ->
        [you] دفعت مكافأة { $amount } إلى { $other }
       *[other] { $name }: دفع مكافأة { $amount } إلى { $other }
    }
log-main-pot = البوت الرئيسي
log-side-pot =
    { $count ->
        [1] البوت الجانبي
       *[other] البوت الجانبي { $number }
    }
log-awarded = { $pot }: { $winners }
log-you-win = ربحت { $amount }
log-wins = مبلغ { $amount } من نصيب { $names }
log-shared =
    { $who ->
        [you] اقتسمت { $amount } مع { $names }
       *[other] اقتسام { $amount } بين { $names }
    }

## The result

result-title = نتيجة اليد
result-eligible =
    { $who ->
        [you] { $pot }: أنت ضد { $names }
       *[other] { $pot } بين { $names }
    }
result-all-folded = انسحب الآخرون جميعًا، فلا تُكشف أي بطاقة.
result-uncontested = لم يبقَ منافس على هذا البوت.
result-showed = انسحب الآخرون جميعًا، واختار الفائز أن يكشف بطاقاته.
felt-which-board =
    { $board ->
        [0] اللوحة الأولى
        [1] اللوحة الثانية
       *[other] اللوحة الثالثة
    }
log-on-board =
    { $board ->
        [0] { $pot }، اللوحة الأولى
        [1] { $pot }، اللوحة الثانية
       *[other] { $pot }، اللوحة الثالثة
    }
log-half-high = { $pot }، نصف الهاي
log-half-low = { $pot }، نصف اللو
log-half-whole = { $pot }، بلا لو

felt-note-timed-out = انتهى الوقت
log-timed-out = { $move } لانتهاء الوقت
felt-seconds = { $seconds } ث
felt-seconds-bank = إضافي { $seconds }
felt-position =
    { $position ->
        [small_blind] سمول بلايند
        [big_blind] بيغ بلايند
        [early] موقع مبكر
        [hijack] هاي جاك
        [cutoff] كات أوف
       *[middle] موقع متوسط
    }
