story-title =
    { $limit ->
        [pot] اليد { $hand }: { $game } بوت ليمت، البيغ بلايند { $blind }
       *[none] اليد { $hand }: { $game } بلا حدّ، البيغ بلايند { $blind }
    }
story-game =
    { $game ->
        [hi_lo] أوماها هاي لو
        [five] أوماها بخمس بطاقات
        [five_hi_lo] أوماها هاي لو بخمس بطاقات
       *[high] أوماها
    }
story-bomb-pot = بومب بوت
story-seat = { $name }: الرصيد { $stack }
story-button = { $name }: الرصيد { $stack }، وزر الموزّع
story-preflop = قبل الفلوب
story-street =
    { $street ->
        [flop] الفلوب: { $cards } (مجموعة الرهانات { $pot })
        [turn] التورن: { $cards } (مجموعة الرهانات { $pot })
       *[river] الريفر: { $cards } (مجموعة الرهانات { $pot })
    }
story-post =
    { $kind ->
        [ante] { $name }: الأنتي { $amount }
        [dead] { $name }: بلايند لا يُحتسب في المجاراة { $amount }
        [small_blind] { $name }: السمول بلايند { $amount }
        [big_blind] { $name }: البيغ بلايند { $amount }
        [extra_blind] { $name }: بلايند إضافي { $amount }
       *[straddle] { $name }: رهان مسبق (سترادل) { $amount }
    }
story-move =
    { $kind ->
        [fold] { $name }: انسحاب
        [check] { $name }: تمرير
        [call] { $name }: مجاراة { $amount }
        [bet] { $name }: رهان { $amount }
       *[raise] { $name }: رفع الرهان إلى { $amount }
    }
story-all-in = { $move } (بكل الرصيد)
story-returned = { $name }: استرداد { $amount } لم يجارِها أحد
story-shown = { $name }: كشف { $cards }
story-mucked = { $name }: ترك البطاقات دون كشفها
story-second-board = اللوحة الثانية: { $cards }
story-third-board = اللوحة الثالثة: { $cards }
story-added = تضيف الغرفة { $amount } إلى البوت
story-assumed-rake = نقص نصيب الفائزين عن البوت بمقدار { $amount }، فاحتُسب عمولة للغرفة
story-charged = { $name }: دفع { $amount } للغرفة خارج البوت
story-compensated = { $name }: استلام { $amount } من الغرفة خارج البوت
story-showdown = الكشف
story-result = النتيجة
story-rake = عمولة الغرفة { $amount }
story-pot =
    { $which ->
        [main] مجموعة الرهانات الرئيسية
        [side] مجموعة الرهانات الجانبية { $number }
       *[only] مجموعة الرهانات
    }
story-pot-run =
    { $run ->
        [0] { $pot } على اللوحة الأولى
        [1] { $pot } على اللوحة الثانية
       *[other] { $pot } على اللوحة الثالثة
    }
story-wins = { $name }: ربح { $amount } من { $pot }
story-wins-with = { $name }: ربح { $amount } من { $pot }. { $hand }: { $cards }
story-pot-half =
    { $half ->
        [high] نصف الهاي في { $pot }
       *[low] نصف اللو في { $pot }
    }
story-wins-low = { $name }: ربح { $amount } من { $pot }. { $low }
story-no-low = لا يوجد لو، فيأخذ الهاي النصفين
story-cashed-out = { $name }: سحب مبكر، تدفع الغرفة { $amount } بدل أي نصيب من البوت
story-bounty = { $name }: دفع مكافأة { $amount } إلى { $other }
story-to-call = يتوقف السجل هنا. الدور على { $name }، والمجاراة { $amount }.
story-to-check = يتوقف السجل هنا. الدور على { $name }، والتمرير متاح.
story-may-raise = يمكن الرهان أو رفعه إلى ما بين { $least } و{ $most }.
story-unfinished = يتوقف السجل هنا قبل انتهاء اليد.
story-stacks = الأرصدة
story-stack = { $name }: { $stack } ({ $change })
