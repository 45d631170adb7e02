## The move. A name is a definite noun; no sentence makes a word agree with it.

advice-move = يقترح المدرّب { $move }.
advice-name-fold = الانسحاب
advice-name-check = التمرير
advice-name-call = المجاراة بـ{ $amount }
advice-name-bet = الرهان بـ{ $amount }
advice-name-raise = رفع الرهان إلى { $amount }
advice-name-all-in = الرهان بكل الرصيد ({ $amount })
advice-estimate = هذا تقدير، وليس لعبًا مثاليًا.
advice-close = الخياران متقاربان في هذا التقدير، ويصحّ أيضًا اختيار { $other }.

## Its reasons

advice-equity =
    { $rivals ->
        [one] أمام الأيدي التي يلعبها خصمك بهذه الطريقة، فرصة فوزك نحو { $percent }٪.
        [two] أمام الأيدي التي يلعبها خصماك بهذه الطريقة، فرصة فوزك نحو { $percent }٪.
       *[other] أمام الأيدي التي يلعبها خصومك بهذه الطريقة، فرصة فوزك نحو { $percent }٪.
    }
advice-side-pot = أمام الأيدي التي يلعبها خصومك بهذه الطريقة، فرصتك نحو { $percent }٪ في المجموعة الرئيسية، ونحو { $side }٪ في الجانبية.
advice-start-top = بطاقاتك ضمن أقوى { $percent }٪ من أيدي البداية.
advice-start-middle = بطاقاتك متوسطة: نحو { $percent }٪ من أيدي البداية أقوى منها.
advice-start-bottom = بطاقاتك ضمن أضعف { $percent }٪ من أيدي البداية.
advice-open-raise = ارفع الرهان ما دمت متقدّمًا في الغالب، لتدفع الأيدي الأضعف ثمن رؤية الفلوب.
advice-open-steal = برفع الرهان تكسب المجموعة فورًا في نحو { $percent }٪ من المرات، وقد يخدمك الفلوب إن جاراك أحد.
advice-open-call = تستحق هذه البطاقات رؤية الفلوب بثمن قليل، لكنها لا تستحق رهانًا كبيرًا بعد.
advice-open-check = سترى الفلوب مجانًا، ورفع الرهان لا يضيف الكثير.
advice-open-fold = مثل هذه البطاقات تكوّن غالبًا ثاني أقوى يد، وهي أكثر الأيدي كلفة.
advice-open-early =
    { $behind ->
        [two] بعدك لاعبان لم يأتِ دورهما، وكثيرًا ما يكون مع أحدهما ما هو أقوى.
       *[other] بعدك { $behind } لاعبين لم يأتِ دورهم، وكثيرًا ما يكون مع أحدهم ما هو أقوى.
    }
advice-bet-value = هذا أكثر من نصيبك، فاجعل الأيدي الأضعف ومن ينتظر بطاقته يدفعون الثمن.
advice-bet-semi-bluff = تكسب المجموعة فورًا في نحو { $percent }٪ من المرات، وتبقى لك فرصة إن جاراك أحد.
advice-bet-bluff = هذه خدعة، ويُتوقّع أن تكسب المجموعة فورًا في نحو { $percent }٪ من المرات.
advice-call-price = تكفي للمجاراة فرصة قدرها { $percent }٪، فالثمن مناسب.
advice-call-later = تحتاج المجاراة إلى { $percent }٪، لكنك ستكسب قطعًا أكثر حين تأتي البطاقات المناسبة.
advice-call-others = تحتاج المجاراة الآن إلى { $percent }٪، لكن قطع اللاعبين الآخرين تعوّض الفرق.
advice-fold-price = تحتاج المجاراة إلى { $percent }٪، فهي خاسرة على المدى الطويل.
advice-fold-later = تكفي للمجاراة فرصة قدرها { $percent }٪، لكن رهانات أخرى ستأتي، وقلّما تصمد هذه اليد أمامها.
advice-fold-others = تحتاج المجاراة إلى { $percent }٪، فلا يبقى لك هامش أمام خطر يد أقوى.
advice-check-trap = دع غيرك يراهن، فرهانك سيُبعد الأيدي الضعيفة.
advice-check-middling = أبقِ مجموعة الرهانات صغيرة، فلن تجاري رهانك غالبًا إلا أيدٍ مثل يدك أو أقوى.
advice-check-weak = التمرير مجاني، والخدعة لن تنجح بما يكفي.

## Looking back

review-street =
    { $street ->
        [preflop] قبل الفلوب
        [flop] في الفلوب
        [turn] في التورن
       *[river] في الريفر
    }
review-good = { $street }، أحسنت حين اخترت { $played }.
review-close = { $street }، اخترت { $played }، وهو اختيار معقول: الفرق صغير بينه وبين { $advised }.
review-mistake = { $street }، اخترت { $played }، وكان الأفضل { $advised }. الفرق بالقطع نحو { $cost } في المتوسط.
review-estimate = هذا تقدير مبني على ما كان بوسعك معرفته حينها، لا على النتيجة.
