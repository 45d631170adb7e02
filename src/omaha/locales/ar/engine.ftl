error-player-count = يتراوح عدد اللاعبين في اليد بين 2 و10، والعدد هنا { $count }.
error-no-such-player = لا يوجد في هذه اليد لاعب رقمه { $player }.
error-chips-out-of-range = يجب أن تكون الأرصدة والرهانات الإجبارية أعدادًا صحيحة من 1 إلى { $most }.
error-blinds-order = لا يجوز أن يزيد الرهان الإجباري الصغير على الكبير.
error-hand-over = انتهت هذه اليد.
error-nobody-to-act = ليس الدور لأحد الآن، فقد انتهت جولة الرهان.
error-out-of-turn = جاءت هذه الحركة في غير دورها.
error-unknown-move = الحركات الممكنة هي الانسحاب والتمرير والمجاراة ورفع الرهان.
error-nothing-to-call = لا رهان يستدعي المجاراة، والتمرير مجاني.
error-cannot-check = لا يمكن التمرير وهناك رهان قائم. تكلفة المجاراة { $call }.
error-raise-closed =
    { $why ->
        [short_stack] لا يمكن رفع الرهان، فالمجاراة وحدها تستنفد الرصيد.
        [not_reopened] الرفع مغلق: جاء الرهان بكل الرصيد أقل من رفع كامل، فلم يفتح الرفع من جديد.
       *[nobody_can_answer] لا يمكن رفع الرهان، فلا خصم يملك قطعًا يردّ بها عليه.
    }
error-raise-not-whole = يجب أن يكون الرهان عددًا صحيحًا من القطع.
error-raise-too-small = المبلغ قليل: الحد الأدنى { $least }.
error-raise-too-large = المبلغ كبير: الحد الأقصى { $most }.
error-round-not-over = لا تُوزَّع البطاقات وهناك لاعب لم يلعب دوره بعد.
error-no-cards-due = لم تبقَ بطاقات مشتركة تُوزَّع في هذه اليد.
error-street-size = يجب أن يكون عدد البطاقات المشتركة هنا { $due }، لا { $count }.
error-betting-not-over = لا تُكشف البطاقات ولا تُرمى قبل انتهاء الرهان.
error-not-in-hand = خرج هذا اللاعب من اليد.
error-shown-differently = سبق أن كشف هذا اللاعب بطاقات غير هذه.
error-hand-not-finished = لا تُوزَّع مجموعات الرهانات قبل اكتمال اليد.
error-nobody-showed = لم يكشف أحد من المتنافسين على مجموعة الرهانات بطاقاته.
error-bad-rake = العمولة لا تتفق مع مجموعات الرهانات.
error-unknown-game = لا توجد لعبة باسم { $game }. اختر واحدة من: { $games }.
error-too-many-for-deck = { $boards ->
    [1] لا تكفي البطاقات في هذه اللعبة لأكثر من { $most } لاعبين.
   *[other] مع لوحتين، لا تكفي البطاقات في هذه اللعبة لأكثر من { $most } لاعبين.
}
error-cannot-run-twice = لا تُوزَّع اللوحة مرتين إلا إذا انتهت المراهنة وبقيت بطاقات لم تُكشف.
error-holes-count = اذكر البطاقات المختارة في قائمة، لكل لاعب عنصر واحد على الأكثر. عدد اللاعبين: { $players }.
