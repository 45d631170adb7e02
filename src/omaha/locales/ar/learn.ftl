## The path

learn-title = تعلَّم أوماها
learn-intro = دروس قصيرة تلعبها والبطاقات في يدك، ثم تدرَّب ما شئت.
learn-start = ابدأ الدرس الأول
learn-resume = تابِع: { $lesson }
learn-lessons = الدروس
learn-drills = التمارين
learn-drills-intro = تمارين لا تنتهي، وما تخطئ فيه يعود إليك أكثر.
learn-finished = اكتمل
learn-progress = { $done } من { $total }
learn-score = الصحيح: { $right } من { $total }
learn-streak = على التوالي: { $count }
learn-back = كل الدروس والتمارين
learn-lesson-done = أتممتَ الدرس
learn-path-done = صرتَ تعرف أوماها كما نلعبها هنا، وقد تختلف تفاصيلها في أماكن أخرى. حان وقت الجلوس إلى الطاولة!
learn-next-lesson = التالي: { $lesson }
learn-play = العب ضد الروبوتات

## Drills

drill-mixed = من كل شيء
drill-best-five = اختر أفضل خمس
drill-who-wins = من يفوز؟
drill-pots = وزّع الرهانات
drill-nuts = ابحث عن أقوى يد ممكنة
drill-outs = عُدّ البطاقات المحسِّنة
drill-best-low = هاي لو: اختر أفضل لو
drill-halves = هاي لو: وزّع البوت

## Questions

learn-ask-best-five = اختر البطاقات الخمس التي تكوّن أفضل يد لك.
learn-ask-name = ماذا لديك؟
learn-ask-winner = من يفوز؟
learn-split = تعادل
learn-ask-nuts = اختر بطاقتين خاصتين لا يغلبهما شيء على هذه اللوحة.
learn-ask-outs = كم بطاقة تحسّن يدك إلى تسلسل أو ما فوقه إن كانت هي التالية؟
learn-outs = البطاقات المحسِّنة
learn-ask-start = من معه يد البداية الأفضل؟
learn-ask-pots = كم قطعة في كل بوت؟
learn-ask-shares = كم قطعة يأخذ كل لاعب من مجموعات الرهانات؟
learn-ask-low = اختر البطاقات الخمس التي تكوّن أفضل لو لك.
learn-ask-low-winner = من معه اللو الأفضل؟
learn-nobody = لا أحد
learn-ask-halves = اللعبة هاي لو. كم قطعة يأخذ كل لاعب؟
learn-ask-call = كم تضيف لتجاري الرهان؟
learn-ask-least = ما أقلّ مبلغ يمكنك أن ترفع الرهان إليه؟
learn-ask-share = تكلّف المجاراة { $call }. ما فرصة الفوز التي تحتاج إليها كي لا تخسر؟
learn-chips = عدد القطع
learn-percent = { $percent }٪

## Answering

learn-picked = اخترتَ { $count } من { $total }
learn-not-whole = اكتب أعدادًا صحيحة، مثل 30.
learn-submit = تحقّق
learn-right = أحسنت!
learn-wrong = ليس تمامًا
learn-next = تابِع
learn-size = مقدار الرهان
learn-wrong-fold = الانسحاب يعني ترك اليد وكل ما دفعته فيها.
learn-wrong-check = التمرير ينقل الدور إلى غيرك دون أن تضع أي قطعة.
learn-wrong-call = المجاراة تعني أن تدفع قدر الرهان لتبقى في اليد، لا أكثر.
learn-wrong-raise = الرهان أو رفعه يعني أن تضع قطعًا أكثر، وتُلزم غيرك بالدفع ليبقى.
learn-too-large = هذا أكبر بكثير من مجموعة الرهانات: لن تجاريه إلا يد أقوى، وتخاطر فيه بالكثير لتكسب القليل. يكفي نحو { $usual }.
error-answer-unfit = هذه الإجابة لا تناسب السؤال. أعد تحميل الصفحة وحاول مجددًا.
error-exercise-not-found = لا يوجد درس أو تمرين بهذا الاسم.
learn-your-answer = إجابتك: { $answer }