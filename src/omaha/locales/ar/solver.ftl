## Refusals

error-solve-board = يحلّ السولفر التورن أو الريفر: 4 أو 5 بطاقات على اللوحة، والعدد هنا { $count }.
error-solve-five-turn = مع خمس بطاقات خاصة لا يُحَلّ إلا الريفر. أضف البطاقة الخامسة إلى اللوحة.
error-solve-two-ranges = يحتاج السولفر إلى نطاقين، والعدد هنا { $count }.
error-solve-pot = يجب أن يكون البوت عددًا صحيحًا من القطع، من 1 إلى { $most }.
error-solve-stack = يجب أن يكون الرصيد عددًا صحيحًا من القطع، من 0 إلى { $most }.
error-solve-size = «{ $size }» ليس حجم رهان. اكتب نسبة من البوت أكبر من صفر، مثل 0.5 أو 50%، أو اكتب all.
error-solve-sizes-count = أحجام الرهان { $most } على الأكثر، وكذلك أحجام الرفع.
error-solve-most-raises = يجب أن يكون عدد مرات الرفع عددًا صحيحًا من 0 إلى { $most }.
error-solve-within = الدقة نسبة مئوية من البوت، من { $least } إلى 100.
error-solve-tree-size = في هذه الشجرة أكثر من { $most } عقدة في جولة واحدة. احذف حجمًا أو قلّل مرات الرفع.
error-solve-memory = يحتاج هذا الموقف إلى نحو { $needed } ميغابايت، والحدّ { $most }. احذف حجمًا، أو قلّل مرات الرفع، أو ضيّق أحد النطاقين. النطاقات التي لا تعتمد على أنواع البطاقات هي الأخفّ.
error-solve-weights = تحتاج قائمة الأيدي إلى أوزان لا تقلّ عن صفر، وإلى يد واحدة على الأقل وزنها فوق الصفر وليس فيها بطاقة من اللوحة.
error-solve-clash = لا يمكن توزيع هذين النطاقين معًا، لأنهما يحتاجان إلى البطاقات نفسها. وسّع أحدهما.
error-solve-line-long = طول مسار اللعب { $most } حرف على الأكثر.
error-solve-line-move = «{ $word }» ليست حركة ممكنة في ذلك الموضع. اختر من: { $moves }.
error-solve-line-card = انتهت مراهنات التورن في ذلك الموضع. اذكر بطاقة الريفر، مثل 2h.
error-solve-line-over = تنتهي اليد قبل «{ $word }».
error-solve-line-end = تنتهي اليد بعد هذا المسار، فلا دور لأحد.
error-solve-unreached = مع هذين النطاقين وما ثُبِّت، لا يصل اللعب إلى هنا أبدًا.
error-solve-filter-empty = لا تصل إلى هنا أي يد من هذا النوع: إما أن النطاق يخلو منها، وإما أن الاستراتيجية تلعبها بطريقة أخرى قبل ذلك.
error-solve-locks-count = عدد التثبيتات { $most } على الأكثر.
error-solve-lock-form = «{ $lock }» ليس تثبيتًا. اكتب المسار ثم الأيدي ثم الحركات وبينها /، مثل check/air/check أو 500/AA/fold=60.
error-solve-lock-empty = التثبيت «{ $lock }» لا يشمل أي يد من نطاق ذلك اللاعب.
error-solve-lock-sum = يجب أن يكون مجموع النسب في التثبيت «{ $lock }» 100، أو أقل مع ترك حركة حرّة.

## The command

help-solve = حُلَّ التورن أو الريفر بين نطاقين، بكل أيديهما.
help-solve-ranges = نطاقان، مثل '*' أو AA,ss. الأول يلعب أولًا.
help-solve-board = 4 أو 5 بطاقات.
help-solve-pot = عدد القطع في البوت.
help-solve-stack = ما بقي لصاحب الرصيد الأصغر.
help-solve-bets = أحجام الرهان نسبةً إلى البوت، أو all لكل الرصيد.
help-solve-raises = أحجام الرفع نسبةً إلى البوت بعد المجاراة، أو all لكل الرصيد.
help-solve-most-raises = أقصى عدد لمرات الرفع بعد رهان الجولة.
help-solve-within = توقّف حين يكسب أفضل ردّ أقل من هذه النسبة المئوية من البوت.
help-solve-lock = ثبِّت لعب بعض الأيدي، مثل check/air/check. يمكن تكراره.
help-solve-line = اعرض القرار الذي يلي هذه الحركات والبطاقات، مثل 'check 500'.
help-solve-hands = اعرض هذا النطاق أو الصنف وحده، مع أيدٍ مفردة.
solver-working = جارٍ الحلّ
solver-stopped = توقّف الحلّ قبل بلوغ الدقة المطلوبة. هذه الاستراتيجية حتى الآن.
solver-exploitable = يكسب أفضل ردّ { $share } من البوت. عدد التكرارات: { $iterations }.
solver-first = اللاعب الأول
solver-second = اللاعب الثاني
solver-hands = الأيدي
solver-pot-share = الحصة من البوت
solver-share = النسبة
solver-value = القيمة
solver-all = الكل
solver-cards = البطاقات الأكثر تأثيرًا في الحركة حين تكون في اليد:

## Refusals of the page

error-solve-hand-two = يمكن حلّ اليد من الفلوب فصاعدًا، حين يبقى لاعبان وعلى لوحة واحدة.
error-solve-filter-unsampled = ليست في العيّنة التي تمثّل هذا النطاق يد كهذه. جرّب نطاقًا أوسع.
error-solve-flop-game = لا يستطيع الأستاذ تتبّع هذه اليد، فلا استراتيجية للفلوب فيها. اختر بطاقة لاحقة.
error-solve-flop-pot = على الفلوب يجب ألا يقلّ البوت عن { $least } قطع.
error-solve-no-practice = لا يوجد هنا قرار محلول للتدرّب عليه.
error-solve-elsewhere = فتحتَ حلًّا آخر، فأُنهي هذا الحلّ.
error-solve-ended = انقطع الحلّ، ربما لنقص الذاكرة. جرّب موقفًا أصغر.
