app-name = أوماها
nav-label = القائمة الرئيسية
nav-play = العب
nav-learn = تعلّم
nav-rules = القواعد
nav-odds = الاحتمالات
nav-hands = سجلّ الأيدي
nav-me = ملفّك
settings-title = الإعدادات
settings-language = اللغة
settings-digits = الأرقام
settings-courts = حروف الملك والملكة والولد
settings-colours = ألوان البطاقات
settings-four-colours = أربعة ألوان
settings-two-colours = لونان
settings-sound = الصوت
dialog-close = إغلاق
dialog-cancel = إلغاء
loading = جارٍ التحميل…
try-again = أعد المحاولة
go-home = إلى الصفحة الرئيسية
missing-title = هذه الصفحة غير موجودة
missing-text = تحقّق من العنوان، أو ابدأ من الصفحة الرئيسية.
unreachable-title = تعذّر تحميل الصفحة
trouble-offline = تعذّر الوصول إلى الخادم. تحقّق من اتصالك ثم أعد المحاولة.
trouble-stale = تعذّر تحديث هذه الصفحة، وستتحدّث وحدها حين يعود الاتصال.
trouble-unknown = حدث خطأ غير متوقّع. أعد المحاولة.
amount-not-whole = اكتب عددًا صحيحًا من القطع، مثل 30.
spoken-card =
    { $rank ->
        [A] آس
        [K] ملك
        [Q] ملكة
        [J] ولد
       *[other] { $number }
    } { $suit ->
        [c] السباتي
        [d] الديناري
        [h] الكبّة
       *[s] البستوني
    }
spoken-marked = { $card }، بطاقة مميَّزة
spoken-face-down = بطاقة مقلوبة

## Labels that several pages share

move-fold = انسحاب
move-check = تمرير
move-call = مجاراة { $amount }
move-bet = رهان { $amount }
move-raise = رفع الرهان إلى { $amount }
move-all-in = كل الرصيد { $amount }
bot-level-beginner = مبتدئ
bot-level-regular = متمرّس
bot-level-expert = خبير
bot-level-master = أستاذ
bot-level-own = خاص
coach-setting-off = متوقف
coach-setting-facts = معلومات
coach-setting-advice = معلومات ونصائح
game-high = هاي
game-hi-lo = هاي لو
game-five = 5 بطاقات
game-five-hi-lo = 5 بطاقات هاي لو
spoken-low = { $card }، ضمن اللو

settings-quick-deal = مع الروبوتات، وزّع اليد التالية دون انتظار بعد الكشف
settings-reactions = أظهر التفاعلات
