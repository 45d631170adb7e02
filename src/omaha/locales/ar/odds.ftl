## Refusals

error-hands-count = أدخل من يدين إلى 10 أيدٍ، والعدد هنا { $count }.
error-hands-for-deck = حين تكون في كل يد { $size } بطاقات، لا تكفي الرزمة لأكثر من { $most } أيدٍ.
error-ranges-need = لا يمكن توزيع هذه الأيدي معًا: تحتاج من بطاقات { $kind } إلى { $needed }، والمتبقي منها { $left }.
error-ranges-clash = لا يمكن توزيع النطاقات { $hands } معًا، أو يندر ذلك جدًا، لأنها تحتاج إلى البطاقات نفسها. وسّع أحدها أو احذفه.
error-deck-too-small = تحتاج الأيدي واللوحة والبطاقات المستبعدة إلى { $needed } بطاقة، وفي الرزمة 52 بطاقة فقط.
error-trials-count = يجب أن يكون عدد المحاولات عددًا صحيحًا من 1 إلى { $most }.
error-threads-count = يجب أن يكون عدد خيوط المعالجة عددًا صحيحًا لا يقل عن 1.
error-seed-value = يجب أن تكون البذرة عددًا صحيحًا.
error-array-shape = يجب أن يكون عدد الأعمدة في المصفوفة «{ $name }» { $width }، وأبعادها هنا { $shape }.
error-array-ragged = يجب أن يكون عدد الأعمدة في المصفوفة «{ $name }» { $width }، لكن صفوفها مختلفة الطول.
error-array-type = يجب أن تحتوي المصفوفة «{ $name }» على أعداد صحيحة، ونوعها هنا { $dtype }.
error-array-lengths = عدد الصفوف مختلف في المصفوفتين: { $holes } في «holes» و{ $boards } في «boards».
error-array-value = في الصف { $row } من «{ $name }» القيمة { $value }، والبطاقة عدد من 0 إلى 51.
error-array-repeat = البطاقة { $card } مكرّرة في الصف { $row }.

## Results

odds-hand = اليد
odds-equity = فرصة الفوز
odds-wins = الفوز
odds-ties = التعادل
odds-scoops = البوت كله
odds-highs = تأخذ الهاي
odds-lows = تأخذ اللو
odds-interval = مجال الثقة
odds-counted = نتيجة دقيقة. عدد التوزيعات الممكنة المحسوبة:
odds-exact =
    { $count ->
        [one] نتيجة دقيقة: لا توجد إلا نهاية واحدة ممكنة.
        [two] نتيجة دقيقة: حُسب التوزيعان الممكنان.
       *[other] نتيجة دقيقة: حُسبت كل التوزيعات الممكنة، وعددها { $count }.
    }
odds-sampled =
    { $count ->
        [one] تقدير من توزيع عشوائي واحد.
        [two] تقدير من توزيعين عشوائيين.
        [few] تقدير من { $count } توزيعات عشوائية.
        [many] تقدير من { $count } توزيعًا عشوائيًا.
       *[other] تقدير من { $count } توزيع عشوائي.
    }
odds-seed = للحصول على النتيجة نفسها مرة أخرى، أضف { $option }.
odds-stopped = توقّف الحساب قبل نهايته. هذه النتائج حتى الآن.
odds-progress = وُزّع { $done } من { $wanted } ({ $share }). اضغط Ctrl-C للتوقف وعرض النتائج حتى الآن.
odds-final-hands = الأيدي النهائية
odds-next-card = بعد البطاقة التالية
