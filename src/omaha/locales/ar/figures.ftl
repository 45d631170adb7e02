figures-progress = جارٍ تحليل الأيدي: { $done } من { $total }
figures-none = لا إحصاءات هنا، إذ لا توجد يد مكتملة منسوبة إليك. إن لم يذكر الملف أسماء اللاعبين فافتح يدًا واختر أحدهم لتراها من مكانه.
figures-unreadable = الأيدي التي تعذّرت قراءتها فتم تخطّيها: { $count }. تجدها معلَّمة في قائمة الأيدي.
figures-file = تقرير الاستيراد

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
figures-looks-about =
    { $count ->
        [0] لا يوجد هنا قرار يستطيع المدرّب تقييمه، فهو يحتاج إلى بطاقاتك الأربع، في أوماها هاي.
        [one] راجع المدرّب اليد الوحيدة التي اتخذت فيها قرارًا، بحسب ما كنت تعرفه حينها. وهذا تقدير، لا لعب مثالي.
       *[other] راجع المدرّب أكبر الأيدي التي لعبتها، وعددها { $count }، بحسب ما كنت تعرفه حينها. وهذا تقدير، لا لعب مثالي.
    }
figures-look = اليد { $number }
figures-accuracy = الدقة
figures-verdicts = الحركات: { $moves }، الأخطاء: { $mistakes }، الأخطاء الفادحة: { $blunders }.
figures-practise = تدرَّب على هذه المواقف
figures-looks-none = لم يجد المدرّب خطأً واضحًا.
