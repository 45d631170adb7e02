library-title = سجلّ الأيدي
library-empty = لا أيدي بعد
library-empty-text = تُحفظ هنا كل يد تلعبها، لتعيد مشاهدتها مع فرص الفوز ورأي المدرّب. ويمكنك أيضًا استيراد أيدٍ من غرف أخرى.
library-games = اللعبة أو الملف
library-all-games = كل الألعاب والملفات
library-pasted = نص مُلصق
library-figures = الإحصاءات
library-hands =
    { $count ->
        [zero] لا أيدي
        [one] يد واحدة
        [two] يدان
        [few] { $count } أيدٍ
        [many] { $count } يدًا
       *[other] { $count } يد
    }
library-filter-won = رابحة
library-filter-lost = خاسرة
library-filter-showdown = الكشف
library-filter-big = رهانات كبيرة
library-none-match = لا توجد يد تطابق هذه الاختيارات.
library-pot = البوت { $amount }
library-unfinished = غير مكتملة
library-damaged = يد { $when } تالفة في قاعدة البيانات، فتم تخطّيها.
library-too-new = يد { $when } محفوظة بإصدار أحدث من أوماها، فتم تخطّيها.
library-pages = الصفحات
library-page = { $page } من { $pages }
library-newest = الأحدث
library-newer = أيدٍ أحدث
library-older = أيدٍ أقدم
library-oldest = الأقدم

## Importing

library-import = استيراد الأيدي
library-import-short = استيراد
library-choose = اختر الملفات
library-drop = أو اسحبها وأفلتها في أي مكان من هذه الصفحة
library-formats = الصيغ المقبولة: PokerStars وGGPoker وWinamax وPoker Now وPHH وOpen Hand History، ولو كانت في ملف zip أو مجلد.
library-limit = الحد الأقصى للملف { $megabytes } ميغابايت.
library-too-large = يتجاوز هذا الملف { $megabytes } ميغابايت. قسّمه ثم استورد أجزاءه.
library-unreadable = تعذّرت القراءة. ربما نُقل الملف بعد اختياره.
library-paste = أو الصق نص الأيدي
library-import-text = استيراد هذا النص
library-private = تُحفظ الأيدي المستوردة على هذا الخادم، ولا تُفتح إلا من ملفّك. ولا تُعرض أبدًا بطاقات اللاعبين الآخرين المنسحبين.
library-sending = جارٍ إرسال الملف…
library-reading = جارٍ قراءة الأيدي…
library-imported =
    { $count ->
        [one] حُفظت يد واحدة.
        [two] حُفظت يدان.
        [few] حُفظت { $count } أيدٍ.
        [many] حُفظت { $count } يدًا.
       *[other] حُفظت { $count } يد.
    }
library-doubled =
    { $count ->
        [one] يد واحدة وردت مرة ثانية، فلم تُكرَّر.
        [two] يدان وردتا مرة ثانية، فلم تُكرَّرا.
        [few] { $count } أيدٍ وردت مرة ثانية، فلم تُكرَّر.
        [many] { $count } يدًا وردت مرة ثانية، فلم تُكرَّر.
       *[other] { $count } يد وردت مرة ثانية، فلم تُكرَّر.
    }
library-skipped =
    { $count ->
        [one] تُركت يد واحدة من لعبة { $game }.
        [two] تُركت يدان من لعبة { $game }.
        [few] تُركت { $count } أيدٍ من لعبة { $game }.
        [many] تُركت { $count } يدًا من لعبة { $game }.
       *[other] تُركت { $count } يد من لعبة { $game }.
    }
library-failed =
    { $count ->
        [one] تعذّرت إعادة عرض يد واحدة.
        [two] تعذّرت إعادة عرض يدين.
        [few] تعذّرت إعادة عرض { $count } أيدٍ.
        [many] تعذّرت إعادة عرض { $count } يدًا.
       *[other] تعذّرت إعادة عرض { $count } يد.
    }
library-more-failed = وعدد الأيدي غير المذكورة هنا { $count }.
library-who = أيّ اللاعبين أنت؟
library-hand-of = يد { $name }
library-who-is = هذه أيدي { $name }.
library-who-claim = إن كان هذا اسمك فأكّد ذلك لتُحسب في إحصاءاتك مع بقية أيديك.
library-who-claim-any = هل بين هذه الأسماء اسم لك؟ اختره لتُحسب أيديه في إحصاءاتك.
library-who-me = هذا أنا
library-who-change = تغيير اللاعب
library-who-file = كما في الملف
library-who-why = اختر اسمًا لترى نتائجه وإحصاءاته ورأي المدرّب. وبجانب كل اسم عدد الأيدي التي لعبها.
library-open = عرض الأيدي
library-choose-folder = اختر مجلدًا
library-who-cards = يذكر هذا الملف بطاقات صاحبه ولا يذكر اسمه. إن كان ملفك فاختر اسمك لتظهر بطاقاتك.
library-disputed = الأيدي الموجودة في ملفَّي لاعبَين مختلفَين: { $count }. اختر اسمك لتراها من مكانك.
library-files = عدد الملفات بداخله: { $count }.
library-files-refused = لم يُقرأ منها: { $count }.
library-file-skipped = أيدٍ من ألعاب أخرى: { $count }.
library-more-files = عدد الملفات غير المذكورة هنا: { $count }.
library-not-kept = اليد { $hand }: { $cause }
library-so-far = الأيدي حتى الآن: { $count }
error-import-not-stored = تعذّر على الخادم حفظ الأيدي، وقد يكون قرصه ممتلئًا. أعد استيراد الملف لاحقًا، ولن تتكرر أي يد.
error-import-bad-folder = لم يصل المجلد كاملًا. اختره من جديد.

## Deleting

library-delete = حذف
library-deleting = جارٍ الحذف…
library-deleted = تم الحذف.
library-delete-hand = أتريد حذف هذه اليد؟ ستُحذف معها ملاحظتك ونجمتك، وتتوقف روابطها عن العمل.
library-delete-file = أتريد حذف هذا الاستيراد؟ ستُحذف أيديه مع ملاحظاتها وروابطها، إلا ما كان منها في ملف آخر أو لعبة أخرى.

## Choosing hands

library-with-bots = مع الروبوتات، { $when }
library-with-friends = مع الأصدقاء، { $when }
library-views = طرق العرض
library-list = الأيدي
library-filter-starred = بنجمة
library-filter-noted = بملاحظة
library-ungraded = الأيدي التي لم يراجعها المدرّب بعد: { $count }.
library-graded = أنهى المدرّب مراجعته. الأيدي المطابقة: { $count }.
library-show-more = اعرض المزيد ({ $count })
