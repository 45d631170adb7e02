arena-playing = المباراة جارية
arena-terms = أوماها { $game } { $limit ->
        [pot] بوت ليمت
       *[none] بلا حدّ
    }. عدد الأيدي: { $hands }. الرصيد بالبيغ بلايند: { $depth }. البذرة: { $seed }.
arena-bot = الروبوت
arena-rate = بيغ بلايند لكل 100 يد
arena-interval = مجال الثقة 95٪
arena-unknown-game = لم يتعلّم { $name } هذه اللعبة، فيلعبها كما يلعبها regular.
arena-stopped = أُوقفت المباراة قبل نهايتها.
arena-faults = لم يلعب { $name } حركة مسموحة { $count ->
        [one] مرة واحدة
        [two] مرتين
        [few] { $count } مرات
       *[other] { $count } مرة
    }، فاحتُسب له تمرير أو انسحاب. كانت المرة الأولى في اليد { $hand }:

error-unknown-bot = لا يوجد روبوت باسم «{ $name }». اختر من { $known }، أو اذكر روبوتك بالصيغة module:name.
error-bot-not-loaded = تعذّر تحميل الروبوت «{ $name }». { $cause }
error-bot-not-a-function = «{ $name }» ليس روبوتًا. الروبوت دالة تأخذ ما يراه اللاعب وتعيد حركة.
error-bot-failed = وقع خطأ في الروبوت عند { $place }. { $cause }
error-bot-gave-no-move = أعاد الروبوت { $given }، وهذه ليست حركة.
error-arena-bot-count = تُلعب المباراة بعدد من الروبوتات بين 2 و10، لا { $count }.
error-arena-hands = يجب أن يكون عدد الأيدي بين 1 و{ $most }.
error-arena-depth = يجب أن يكون الرصيد بين 1 و{ $most } بيغ بلايند.
error-arena-crashed = توقفت فجأة إحدى العمليات التي تلعب المباراة. ربما أنهاها أحد الروبوتات أو استنفد الذاكرة.
