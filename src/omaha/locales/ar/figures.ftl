figures-progress = جارٍ تحليل الأيدي: { $done } من { $total }
figures-none = لا إحصاءات هنا، إذ لا توجد يد مكتملة منسوبة إليك. إن لم يذكر الملف أسماء اللاعبين فافتح يدًا واختر أحدهم لتراها من مكانه.
figures-unreadable = الأيدي التي تعذّرت قراءتها فتم تخطّيها: { $count }. تجدها معلَّمة في قائمة الأيدي.
figures-file = تقرير الاستيراد
figures-whose = هذه إحصاءات { $names }.
figures-you-here = ألعابك هنا
figures-others = خارج الحساب: { $names }
figures-names = أسماؤك
figures-names-about = الإحصاءات لشخص واحد. حدّد كل اسم تلعب به لتُحسب أيديها معًا.
figures-is-me = أنا
figures-games = تجمع هذه الإحصاءات أكثر من لعبة. اعرض واحدة وحدها:
figures-room-here = هنا

## The chart

figures-chart = نتيجتك يدًا بعد يد
figures-chart-blinds = نتيجتك بوحدة الرهان الإجباري الكبير
figures-unit = الوحدة
figures-chips = القطع
figures-blinds = الرهان الإجباري الكبير
figures-line-net = النتيجة
figures-line-fair = دون الحظ
figures-line-luck = أثر الحظ
figures-after =
    { $count ->
        [zero] قبل اليد الأولى
        [one] بعد يد واحدة
        [two] بعد يدين
        [few] بعد { $count } أيدٍ
        [many] بعد { $count } يدًا
       *[other] بعد { $count } يد
    }
figures-point = { $after }: النتيجة { $net }، ومن دون حظ الرهان بكل الرصيد { $fair }
figures-luck-about =
    { $count ->
        [0] لا يوجد رهان بكل الرصيد قبل اكتمال اللوحة يمكن قياسه، فالخطّان متطابقان.
       *[other] في الرهانات بكل الرصيد قبل اكتمال اللوحة، وعددها { $count }، يمنحك الخط الأزرق حصتك الدقيقة من كل مجموعة رهانات أيًّا كانت البطاقات التي ظهرت. أما سائر الحظ فيبقى محسوبًا.
    }
figures-luck-unknown = الرهانات بكل الرصيد التي حُسبت كما وقعت لأن إحدى الأيدي لم تُكشف: { $count }.
figures-left-out = الأيدي المستبعدة لأنها غير مكتملة أو ليست لك: { $count }.
figures-mixed = تجمع هذه الأيدي عملات أو بطولات مختلفة، فلا تُجمع نتائجها إلا بوحدة الرهان الإجباري الكبير.

## Habits

figures-rate-entered = دخول اليد
figures-rate-raised = الرفع قبل الفلوب
figures-rate-showdowns = بلوغ الكشف
figures-rate-showdowns-won = الفوز عند الكشف
figures-sample-entered = { $times } من { $chances } كان لك فيها الخيار
figures-sample-raised = { $times } من { $chances } وصلك فيها الدور
figures-sample-showdowns = { $times } من { $chances } رأيت فيها الفلوب
figures-sample-showdowns-won = { $times } من { $chances }، ويشمل ذلك الاقتسام
figures-range = الأرجح على المدى الطويل من { $low } إلى { $high }

## Decisions

figures-looks = قرارات تستحق المراجعة
figures-look = اليد { $number }
figures-accuracy = الدقة
figures-verdicts = الحركات: { $moves }، الأخطاء: { $mistakes }، الأخطاء الفادحة: { $blunders }.
figures-practise = تدرَّب على هذه المواقف
figures-looks-none = لم يجد المدرّب خطأً واضحًا.

## Leaks

figures-leaks = أين تخسر
figures-leaks-about = الأيدي التي راجعها المدرّب بحسب ما كنت تعرفه حينها: { $count }. والكلفة تقديرية.
figures-leaks-waiting = المتبقي، والأكبر أولًا: { $count }.
figures-no-advice = أيدٍ لا ينصح فيها، كالتي تُلعب بلوحتين: { $count }.
figures-spot = { $street }: { $kind }
figures-leak-cost =
    { $blinds ->
        [one] بيغ بلايند خسرته
       *[other] بيغ بلايند خسرتها
    }
figures-leak-errors = الأخطاء: { $errors } من { $moves }.
figures-leak-practise = تدرَّب
figures-every-leak = كل مواضع الخسارة
figures-in-blinds = { $blinds } بيغ بلايند
figures-slip =
    { $slip ->
        [loose] تكمل بأيدٍ الأفضل لها الانسحاب.
        [tight] تنسحب بأيدٍ تستحق أن تكمل.
        [passive] تمرّر أو تجاري حيث يكسب الرهان أو الرفع أكثر.
        [aggressive] تراهن أو ترفع حيث التمرير أو المجاراة أفضل.
       *[size] تراهن في الوقت الصحيح، لكن بمبلغ غير مناسب.
    }

## Win rates

figures-result = النتيجة
figures-win-rate-net = كما وقعت
figures-win-rate-fair = دون حظ الرهان بكل الرصيد
figures-per-hundred = بيغ بلايند لكل 100 يد
figures-luck-due = رهانات بكل الرصيد لم تُحسب بعد: { $count }.
figures-unsure = هذه الأيدي أقل من أن تبيّن هل تربح أم تخسر على المدى الطويل.

## More habits, by position and by opponent

figures-habits = كيف تلعب
figures-rate-reraised = إعادة الرفع قبل الفلوب
figures-rate-continued = رهان المتابعة
figures-rate-gave-way = الانسحاب أمام رهان المتابعة
figures-sample-reraised = { $times } من { $chances } واجهت فيها الرفع الأول
figures-sample-continued = { $times } من { $chances } كنت فيها آخر من رفع، ولم يسبقك أحد إلى الرهان
figures-sample-gave-way = { $times } من { $chances } واجهته فيها
figures-positions = بحسب الموقع
figures-opponents = الخصوم
figures-opponents-about = بأسمائهم، من الأيدي التي لعبتها معهم.
figures-opponents-all = كل الخصوم ({ $count })
figures-opponents-shown = المعروض { $count } من { $total }
figures-opponent = اللاعب
figures-opponent-search = ابحث عن اسم
figures-columns = الأعمدة
figures-column-net = بيغ بلايند لكل 100
figures-out-of = من { $count }
figures-part =
    { $part ->
        [result] النتيجة
        [before] قبل الفلوب
       *[after] بعد الفلوب
    }
figures-column =
    { $rate ->
        [entered] يدخل
        [raised] يرفع
        [reraised] يعيد الرفع
        [continued] يتابع الرهان
        [gave_way] ينسحب أمامه
        [showdowns] يبلغ الكشف
       *[showdowns_won] يفوز فيه
    }
