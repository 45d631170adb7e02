error-setting-out-of-range =
    { $setting ->
        [seats] يجب أن يكون عدد المقاعد من { $least } إلى { $most }.
        [bots] يجب أن يكون عدد الروبوتات من { $least } إلى { $most }.
        [small_blind] يجب أن يكون السمول بلايند من { $least } إلى { $most }.
        [big_blind] يجب أن يكون البيغ بلايند من { $least } إلى { $most }.
        [ante] يجب أن يكون الأنتي من { $least } إلى { $most }.
        [stack] يجب أن يكون الرصيد من { $least } إلى { $most }.
        [hands_per_level] يجب أن يكون عدد الأيدي في المستوى من { $least } إلى { $most }.
        [minutes_per_level] يجب أن تكون مدة المستوى بالدقائق من { $least } إلى { $most }.
        [late_levels] يجب أن يكون عدد مستويات التسجيل المتأخر من { $least } إلى { $most }.
        [reentries] يجب أن يكون عدد مرات إعادة الدخول من { $least } إلى { $most }.
        [clock] يجب أن تكون مهلة الدور بالثواني من { $least } إلى { $most }، أو أن تُلغى.
        [bank] يجب أن يكون الوقت الاحتياطي بالثواني من { $least } إلى { $most }.
        [bomb_every] يجب أن يكون عدد الأيدي بين بومب بوت وآخر من { $least } إلى { $most }.
        [bomb_blinds] يجب أن يدفع كل لاعب في البومب بوت من { $least } إلى { $most } بيغ بلايند.
        [entrants] يجب أن يكون عدد المشاركين من { $least } إلى { $most }.
        [minutes] أقصى مدة للبطولة بالدقائق { $most }.
        [break_every] يجب أن يكون عدد المستويات بين استراحتين من { $least } إلى { $most }.
        [break_minutes] يجب أن تكون مدة الاستراحة بالدقائق من { $least } إلى { $most }.
       *[pace] يجب أن يكون إيقاع اللعب من { $least } إلى { $most }.
    }
error-stack-under-blind = يجب ألا يقل الرصيد عن البيغ بلايند.
error-name-missing = اكتب اسمًا فيه حرف أو رقم على الأقل.
error-name-too-long = الاسم طويل: الحد الأقصى لعدد الأحرف { $most }.
error-name-taken = هذا الاسم يشبه «{ $name }» المستخدم هنا. اختر اسمًا آخر.
error-chat-empty = اكتب رسالتك أولًا.
error-chat-too-long = الرسالة طويلة: الحد الأقصى لعدد الأحرف { $most }.
error-table-is-private = هذه الطاولة للاعب واحد ضد الروبوتات. يمكنك المشاهدة أو فتح طاولتك.
error-removed-by-host = أخرجك المضيف من هذه الطاولة. ما زال بإمكانك المشاهدة.
error-already-seated = لديك مقعد بالفعل.
error-not-seated = اجلس إلى الطاولة أولًا.
error-table-full = المقاعد كلها مشغولة. يمكنك المشاهدة إلى أن يشغر أحدها.
error-seat-taken = هذا المقعد غير متاح. اختر مقعدًا آخر.
error-too-many-members = بلغت هذه الطاولة الحد الأقصى لعدد اللاعبين ({ $most }). افتح طاولة جديدة.
error-no-more-bots = لا يمكن إضافة روبوتات أخرى إلى هذه الطاولة.
error-tournament-started = بدأت البطولة: لا يتغيّر البلايند فيها، ولا يدخلها أحد إلا في مهلة التسجيل المتأخر.
error-no-chips-in-tournament = لا تُؤخذ قطع جديدة في البطولة.
error-stack-is-full = لا يمكنك أخذ قطع إلا إذا قلّ رصيدك عن { $stack }.
error-host-only = هذا الإجراء للمضيف وحده.
error-too-few-players = يلزم لاعبان للبدء. ادعُ صديقًا أو أضف روبوتًا.
error-no-such-member = اختر لاعبًا آخر من الجالسين إلى الطاولة.
error-cannot-be-host = يجب أن يكون المضيف شخصًا حاضرًا على الطاولة الآن.
error-table-closed = أُغلقت هذه الطاولة.
error-table-paused = أوقف المضيف اللعب مؤقتًا.
error-stale-move = تغيّر وضع اليد فلم تُنفَّذ حركتك، ولم تتحرك أي قطعة.
error-others-are-reading = تبدأ اليد التالية للجميع معًا.
error-seed-too-late = وصلت مساهمتك في خلط البطاقات بعد فوات وقت هذه اليد.
error-poll-closed = فات وقت الإجابة، فقد استمرت اليد.
error-no-straddle = السترادل غير مسموح على هذه الطاولة.
error-no-bomb-pots = البومب بوت متوقف على هذه الطاولة. اختر له لوحة أو لوحتين أولًا.
error-house-rules-in-tournament = السترادل والبومب بوت والتوزيع مرتين وكشف اليد الرابحة للكاش فقط، لا للبطولات.
error-straddle-needs-three = يحتاج السترادل إلى طاولة من ثلاثة مقاعد أو أكثر.
error-bot-does-not-know-game = الروبوت الخبير لا يلعب إلا أوماها هاي بأربع بطاقات. اختر مستوى آخر.
error-too-many-reactions = تفاعلاتك متلاحقة. انتظر لحظة.
error-no-reentry = لا يمكنك دخول هذه البطولة من جديد.
error-reentry-needs-late-entry = إعادة الدخول تحتاج إلى تسجيل متأخر، لأنها تنتهي بانتهائه.
error-watchers-may-not-chat = قصر المضيف الكتابة هنا على اللاعبين.
error-already-named = لك اسم على هذه الطاولة بالفعل.
error-blinds-changed = صار البيغ بلايند { $big }، فلم يُدفع شيء. اختر من جديد.
error-too-late-to-change = كان دورك قد لُعب، فوصل هذا الاختيار بعد فوات الأوان.
