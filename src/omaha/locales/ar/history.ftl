history-failed = اليد { $hand }، السطر { $line }: { $cause }
history-failed-at = اليد { $hand }، السطر { $line }، عند «{ $text }»: { $cause }
history-in-file = { $file }: { $message }
export-left-out = استُبعدت اليد { $hand }: { $cause }
history-replayed =
    { $count ->
        [zero] ما أُعيد عرضه: لا شيء.
        [one] ما أُعيد عرضه: يد واحدة.
        [two] ما أُعيد عرضه: يدان.
        [few] ما أُعيد عرضه: { $count } أيدٍ.
        [many] ما أُعيد عرضه: { $count } يدًا.
       *[other] ما أُعيد عرضه: { $count } يد.
    }
history-skipped =
    { $count ->
        [zero] ما تم تخطّيه من لعبة { $game }: لا شيء.
        [one] ما تم تخطّيه من لعبة { $game }: يد واحدة.
        [two] ما تم تخطّيه من لعبة { $game }: يدان.
        [few] ما تم تخطّيه من لعبة { $game }: { $count } أيدٍ.
        [many] ما تم تخطّيه من لعبة { $game }: { $count } يدًا.
       *[other] ما تم تخطّيه من لعبة { $game }: { $count } يد.
    }
history-failures =
    { $count ->
        [zero] ما تعذّرت إعادة عرضه: لا شيء.
        [one] ما تعذّرت إعادة عرضه: يد واحدة.
        [two] ما تعذّرت إعادة عرضه: يدان.
        [few] ما تعذّرت إعادة عرضه: { $count } أيدٍ.
        [many] ما تعذّرت إعادة عرضه: { $count } يدًا.
       *[other] ما تعذّرت إعادة عرضه: { $count } يد.
    }
history-left-out-count =
    { $count ->
        [zero] ما استُبعد: لا شيء.
        [one] ما استُبعد: يد واحدة.
        [two] ما استُبعد: يدان.
        [few] ما استُبعد: { $count } أيدٍ.
        [many] ما استُبعد: { $count } يدًا.
       *[other] ما استُبعد: { $count } يد.
    }
history-file-counts = الأيدي المقروءة: { $hands }، ومن ألعاب أخرى: { $skipped }، والمرفوضة: { $failed }.
history-encoding = هذا الملف ليس بترميز Unicode، وقد قُرئ بترميز { $encoding }. إن ظهر اسم مشوّهًا فاحفظ الملف بترميز UTF-8.
history-assumed-rake = عدد الأيدي التي نقص فيها نصيب الفائزين عن البوت فاحتُسب الفرق عمولة للغرفة: { $count }.
error-history-passed-over = هذا ملخّص بطولة أو ملف نظام، ولا توجد فيه أي يد.
error-history-unread-room = هذه اليد من { $room }، ولا نقرأ ملفات هذه الغرفة. تستطيع برامج التتبّع تصديرها بصيغة PokerStars أو Open Hand History.
error-history-unknown-room = يبدو أن هذه يد، لكن سطرها الأول مفقود، أو هي من غرفة أو بلغة لا نقرؤها. تستطيع برامج التتبّع تصديرها بصيغة PokerStars أو Open Hand History.
error-history-holdem-cards = يقول السطر الأول إن اللعبة هولدم، لكن مع أحد اللاعبين { $count } بطاقات: { $cards }. إن كانت اللعبة أوماها فاكتب Omaha في السطر الأول.
error-ohh-not-json = صياغة JSON غير صحيحة عند «{ $text }» أو قبله مباشرة.
error-archive-damaged = الملف تالف، وتعذّر فكّ ضغطه. نزّله مرة أخرى.
error-archive-locked = الملف محمي بكلمة مرور. فكّ ضغطه أولًا.
error-archive-method = الملف مضغوط بطريقة لا نقرؤها. فكّ ضغطه أولًا.
error-archive-too-large = يتجاوز حجمه بعد فكّ الضغط { $megabytes } ميغابايت. قسّمه إلى ملفات مضغوطة أصغر.
error-archive-too-many-files = عدد الملفات التي فيه أكبر من الحد الأقصى ({ $most }). قسّمه إلى ملفات مضغوطة أصغر.
error-archive-too-deep = فيه ملفات مضغوطة بعضها داخل بعض بعمق يتجاوز الحد الأقصى ({ $most }). فكّ ضغطه أولًا.
error-history-no-file = هذا الملف غير موجود.
error-history-unreadable = تعذّرت قراءة الملف ({ $cause }).
error-history-mixed-encodings = جزء من هذا الملف بترميز UTF-16 وجزء بغيره، كما يحدث عند دمج ملفات من برامج مختلفة. قدّمها واحدًا واحدًا، أو في ملف zip.
error-history-packed = هذا مصنّف أو PDF أو ملف مضغوط بغير zip وgzip. فكّ ضغطه، أو احفظه بصيغة CSV أو نصًا عاديًا.
error-history-unknown-format = هذه ليست من الصيغ التي نقرؤها: PHH، وOpen Hand History، وسجل Poker Now، وسجلات PokerStars وGGPoker وWinamax بالإنجليزية.
error-history-no-hands = لا توجد فيه أي يد.
error-history-hand-too-long = اليد أطول من الحد الأقصى لعدد الأسطر ({ $most }).
error-history-hand-too-large = اليد أطول من الحد الأقصى لعدد الأحرف ({ $most }).
error-history-too-many-moves = حركات اليد أكثر من الحد الأقصى ({ $most }).
error-history-id-too-long = اسم اليد أو رقمها أطول من الحد الأقصى لعدد الأحرف ({ $most }).
error-history-unknown-game = «{ $game }» ليست لعبة معروفة. تحقق من كتابة اسمها.
error-bad-bounty = حساب المكافأة غير صحيح: يجب أن يدفعها لاعبون آخرون من أرصدتهم.
error-history-bad-header = تعذّرت قراءة اللعبة أو البلايند أو الطاولة.
error-history-bad-amount = تعذّرت قراءة «{ $text }» مبلغًا في هذه اليد.
error-history-unknown-move = قد ينقل هذا السطر قطعًا، وهو ليس حركة معروفة.
error-history-unknown-player = «{ $player }» ليس من لاعبي هذه اليد.
error-history-seat-twice = يوجد لاعبان في مقعد واحد، أو لاعب في مقعدين.
error-history-other-cards = بطاقات { $player } تخالف ما ورد قبل ذلك في اليد.
error-history-other-board = اللوحة تخالف البطاقات التي وُزّعت قبل ذلك.
error-history-call-differs = المجاراة هنا تضيف { $call }، لا المبلغ المكتوب.
error-hand-cancelled = ألغت الغرفة هذه اليد.
error-hand-cut-short = سجل هذه اليد مبتور.
error-hand-cashed-out = استخدم أحد اللاعبين السحب المبكر (cash out)، وما دفعته له الغرفة لا يتفق مع هذه اليد.
error-payout-differs = الربح المسجّل مختلف: نصيب { $player } في الملف { $recorded }، وبحسب القواعد { $worked }.
error-stack-differs = الربح المسجّل مختلف: رصيد { $player } النهائي في الملف { $recorded }، وبحسب القواعد { $worked }.
error-return-differs = الرهان المُعاد مختلف: يعيد الملف { $recorded } إلى { $player }، وتعيد القواعد { $worked }.
error-pot-differs = مجموعة الرهانات المسجّلة { $recorded }، لكن الرهانات تبلغ { $worked }.
error-phh-not-toml = صياغة TOML غير صحيحة عند «{ $text }» أو قبله مباشرة.
error-phh-missing-field = الحقل { $field } مفقود.
error-phh-bad-field = في الحقل { $field } قيمة غير مقبولة.
error-phh-field-length = يحتاج الحقل { $field } إلى قيمة لكل لاعب: عدد اللاعبين { $players }، وعدد القيم { $count }.
error-phh-unknown-board = تصل اليد إلى الكشف وعلى اللوحة بطاقات مجهولة، فلا سبيل إلى معرفة الفائز.
error-export-unknown-board = لا تحمل صيغة PokerStars لوحة فيها بطاقة مجهولة.
error-pokernow-two-owners = سجلّا لاعبَين لهذه اليد مدموجان في ملف واحد. قدّمهما واحدًا واحدًا، أو في ملف zip.
error-pokernow-suits-lost = تحوّلت أنواع البطاقات إلى «?» عند حفظ الملف. استخدم السجل كما نزّلته، أو احفظه بصيغة CSV UTF-8.
error-export-run-twice = لا تستطيع صيغة PHH وصف يد بأكثر من لوحة، وتستطيع ذلك صيغتا Open Hand History وPokerStars.
error-export-unfinished = لا تحمل صيغة PokerStars إلا الأيدي المكتملة.
error-export-not-whole = لا تحمل صيغة Open Hand History إلا الأيدي المكتملة المعروفة لوحتها.
error-export-fractions = لا تحمل صيغة PokerStars مبالغ أدقّ من السنت.
error-export-cannot-say = لو كُتبت بهذه الصيغة لقُرئت يدًا مختلفة.
error-hand-not-found = هذه اليد غير موجودة، أو حُذفت.
error-collection-not-found = هذه اللعبة أو هذا الملف غير موجود، أو حُذف.
error-import-too-large = أقصى حجم للملف { $megabytes } ميغابايت. قسّمه ثم استورد أجزاءه.
error-import-too-many-hands = بلغت الحد الأقصى لعدد الأيدي المستوردة ({ $most }). احذف ملفًا لتفسح المجال.
error-import-too-many-from-address = بلغت شبكتك الحد الأقصى للأيدي المستوردة ({ $most }) خلال { $days } يومًا. احذف ملفًا لتفسح المجال.
error-import-too-many-alike = تجاوز عدد الأيدي المتطابقة في الوقت أو الرقم وفي الأرصدة والحركات الحد الأقصى ({ $most }). اجعل لكل يد وقتها أو رقمها.
error-import-too-many-uploads = يجري استيراد ملفات كثيرة من شبكتك في وقت واحد. انتظر حتى تنتهي، ثم حاول مرة أخرى.
error-import-too-slow = كان إرسال الملف بطيئًا جدًا فأُوقف. حاول مرة أخرى باتصال أفضل.
error-import-disk-full = قرص الخادم ممتلئ، فتعذّر استيراد الملف. اطلب من المسؤول عنه أن يفرغ بعض المساحة.
error-import-interrupted = انقطع الاستيراد. استورد الملف مرة أخرى، ولن تتكرر أي يد.
error-played-hands-stay = يمكن حذف الأيدي المستوردة فقط.
error-import-for-players = لهذا الخادم كلمة مرور. العب هنا يدًا أولًا، ثم يمكنك الاستيراد.
