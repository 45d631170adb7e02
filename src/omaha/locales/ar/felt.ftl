## The drawing

felt-seats = المقاعد
felt-empty-seat = مقعد شاغر
felt-board = اللوحة
felt-pot = مجموعة الرهانات
felt-main-pot = الرئيسية { $amount }
felt-side-pots =
    { $count ->
        [two] الجانبيتان { $amounts }
       *[other] الجانبية { $amounts }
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

## Moves, on their buttons and in the log

move-fold = انسحاب
move-check = تمرير
move-call = مجاراة { $amount }
move-bet = رهان { $amount }
move-raise = رفع الرهان إلى { $amount }

## The log

story-title = حركات هذه اليد
story-move = { $name }: { $move }
story-move-all-in = { $name }: { $move }، بكل الرصيد
story-post-ante = رسم الدخول { $amount }
story-post-dead = رهان إجباري لا يُحتسب { $amount }
story-post-small-blind = الرهان الإجباري الصغير { $amount }
story-post-big-blind = الرهان الإجباري الكبير { $amount }
story-post-extra-blind = رهان إجباري إضافي { $amount }
story-post-straddle = رهان مسبق اختياري { $amount }
story-street-flop = الفلوب
story-street-turn = التورن
story-street-river = الريفر
story-shown = { $name }: كشف
story-mucked = { $name }: تنازل دون كشف
story-returned = { $name }: استرداد { $amount } لم يُجارِها أحد
story-main-pot = المجموعة الرئيسية
story-side-pot =
    { $count ->
        [1] المجموعة الجانبية
       *[other] المجموعة الجانبية { $number }
    }
story-awarded = { $pot }: { $winners }
story-you-win = ربحت { $amount }
story-wins = { $names }: فوز بـ{ $amount }
story-shared = اقتسام { $amount } بين { $names }

## The result

result-title = نتيجة اليد
result-eligible = { $pot }، والتنافس عليها: { $names }
result-all-folded = انسحب الآخرون جميعًا، فلا تُكشف أي بطاقة.
result-uncontested = لم يبقَ منافس على هذه المجموعة.
