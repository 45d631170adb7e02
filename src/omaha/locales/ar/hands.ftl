## الرتب، بالصيغ التي تحتاج إليها الجمل

rank-one =
    { $rank ->
        [two] الاثنين
        [three] الثلاثة
        [four] الأربعة
        [five] الخمسة
        [six] الستة
        [seven] السبعة
        [eight] الثمانية
        [nine] التسعة
        [ten] العشرة
        [jack] الولد
        [queen] الملكة
        [king] الملك
       *[ace] الآس
    }
rank-the = { rank-one }
rank-many =
    { $rank ->
        [two] الاثنين
        [three] الثلاثات
        [four] الأربعات
        [five] الخمسات
        [six] الستات
        [seven] السبعات
        [eight] الثمانيات
        [nine] التسعات
        [ten] العشرات
        [jack] الأولاد
        [queen] الملكات
        [king] الملوك
       *[ace] الآسات
    }
rank-of =
    { $rank ->
        [two] اثنين
        [three] ثلاثات
        [four] أربعات
        [five] خمسات
        [six] ستات
        [seven] سبعات
        [eight] ثمانيات
        [nine] تسعات
        [ten] عشرات
        [jack] أولاد
        [queen] ملكات
        [king] ملوك
       *[ace] آسات
    }
rank-high = أعلاه { rank-one }
suit-name =
    { $suit ->
        [clubs] السباتي
        [diamonds] الديناري
        [hearts] الكبّة
       *[spades] البستوني
    }

## الفئات والأيدي

category-high-card = البطاقة العليا
category-pair = زوج
category-two-pair = زوجان
category-three-of-a-kind = ثلاثي
category-straight = تسلسل
category-flush = فلش
category-full-house = فول هاوس
category-four-of-a-kind = رباعي
category-straight-flush = تسلسل فلش
category-royal-flush = رويال فلش
hand-high-card = بطاقة عليا ({ $first })
hand-pair = زوج { $first }
hand-two-pair = زوجان، { $first } و{ $second }
hand-three-of-a-kind = ثلاثي { $first }
hand-straight = تسلسل { $first }
hand-flush = فلش { $first }
hand-full-house = فول هاوس، { $first } فوق { $second }
hand-four-of-a-kind = رباعي { $first }
hand-straight-flush = تسلسل فلش { $first }
hand-royal-flush = رويال فلش

## ما تسلبه قاعدة «اثنتان زائد ثلاث»

trap-flush-one-card = ليس لديك فلش: معك بطاقة واحدة من { $suit }، والفلش يحتاج إلى بطاقتين من بطاقاتك الخاصة.
trap-flush-board = ليس لديك فلش: بطاقات { $suit } الخمس على اللوحة لا تُحتسب وحدها، ولا بدّ من بطاقتين منه في يدك.
trap-flush-short-board = ليس لديك فلش: معك { $count } بطاقات من { $suit } تُحتسب منها اثنتان فقط، فلا بدّ من ثلاث على اللوحة.
trap-one-private = ليس لديك { $hand }: ذلك يتطلّب أربع بطاقات من اللوحة، ولا يُحتسب منها إلا ثلاث.
trap-board-plays = ليس لديك { $hand }: اللوحة لا تُحتسب وحدها، ولا بدّ من بطاقتين من بطاقاتك الخاصة.
trap-too-many-private = ليس لديك { $hand }: ذلك يتطلّب { $count } من بطاقاتك الخاصة، ولا يُحتسب منها إلا اثنتان.
trap-set-in-hand = في يدك { $count } من { $rank }، لكن لا يُحتسب منها إلا بطاقتان.
trap-four-on-board = ليس لديك رباعي: على اللوحة أربع بطاقات من { $rank }، ولا يُحتسب منها إلا ثلاث.
trap-full-house-three-on-board = ليس لديك فول هاوس: ثلاثي { $rank } يستنفد بطاقاتك الثلاث من اللوحة، فلا بدّ أن يأتي الزوج من يدك.
trap-full-house-paired-board = ليس لديك فول هاوس: مع زوجين على اللوحة لا تكفي بطاقة مطابقة واحدة، بل يجب أن تدخل فيه بطاقتان من يدك.

## ما حسم الكشف

verdict-tie = تعادل: لكلٍّ { $hand }. ولا عبرة بالأنواع ولا بالبطاقات غير المستخدمة.
verdict-category =
    { $winner ->
        [pair] الزوج
        [two_pair] الزوجان
        [three_of_a_kind] الثلاثي
        [straight] التسلسل
        [flush] الفلش
        [full_house] الفول هاوس
        [four_of_a_kind] الرباعي
        [straight_flush] تسلسل الفلش
       *[royal_flush] الرويال فلش
    } أقوى من { $loser ->
        [high_card] البطاقة العليا
        [pair] الزوج
        [two_pair] الزوجين
        [three_of_a_kind] الثلاثي
        [straight] التسلسل
        [flush] الفلش
        [full_house] الفول هاوس
        [four_of_a_kind] الرباعي
       *[straight_flush] أي تسلسل فلش آخر
    }.
verdict-run =
    لكلٍّ منهما { $category ->
        [straight] تسلسل
       *[straight_flush] تسلسل فلش
    }؛ حسمت أعلى بطاقة فيه: { $high } أعلى من { $low }.
verdict-card =
    { $category ->
        [flush] لكلٍّ منهما فلش
       *[high_card] لا زوج مع أيٍّ منهما
    }؛ حسمت البطاقة { $place ->
        [1] الأولى
        [2] الثانية
        [3] الثالثة
        [4] الرابعة
       *[5] الخامسة
    }: { $high } أعلى من { $low }.
verdict-kicker =
    لكلٍّ منهما { $hand }؛ حسمت البطاقة { $place ->
        [1] المرجِّحة
        [2] المرجِّحة الثانية
       *[3] المرجِّحة الثالثة
    }: { $high } أعلى من { $low }.
verdict-group =
    لكلٍّ منهما { $category ->
        [pair] زوج؛
        [two_pair] زوجان؛ حسم الزوج الأعلى:
        [three_of_a_kind] ثلاثي؛
        [full_house] فول هاوس؛ حسم الثلاثي:
       *[four_of_a_kind] رباعي؛
    } { $high } أعلى من { $low }.
verdict-second-group =
    لكلٍّ منهما { $category ->
        [two_pair] زوجان أعلاهما { $shared }؛ حسم الزوج الثاني
       *[full_house] فول هاوس ثلاثيّه { $shared }؛ حسم الزوج
    }: { $high } أعلى من { $low }.

## Lows

nuts-whole = أقوى يد ممكنة
nuts-high = أقوى هاي ممكن
low-made = لو { $ranks }
low-not-yet = لم يكتمل اللو
low-none = بلا لو
low-impossible = اللو غير ممكن
low-counterfeited =
    { $spoilt ->
        [draw] تكرّر { $ranks } على اللوحة، فضعف مشروع اللو عندك. لا أحد معه لو حتى الآن.
        [all] احترق مشروع اللو عندك: تكرّر { $ranks } على اللوحة، فصار اللو ممكنًا لغيرك دونك.
       *[low] احترق اللو عندك: تكرّر { $ranks } على اللوحة، فصار لغيرك لو أفضل.
    }
low-quartered = كثيرًا ما يحمل غيرك اللو نفسه. والهاي عندك ضعيف، فإن تقاسمتما اللو أخذت ربع البوت فقط.
verdict-low = يُقارَن اللو من أعلى بطاقة نزولًا: { $winner } يغلب { $loser }.
verdict-low-tie = اللو متساوٍ، { $winner }، فيُقتسم نصف اللو.
verdict-only-low = { $winner } هو اللو الوحيد.
verdict-you-have-no-low = ليس معك لو، فيأخذ { $winner } نصف اللو.
