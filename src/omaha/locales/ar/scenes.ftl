## People and chips in a drawn hand

learn-you = أنت
learn-opponent = الخصم
learn-player = اللاعب { $number }
learn-the-player = اللاعب { $number }
learn-list-and = { $first } و{ $rest }
learn-list-more = { $first } و{ $rest }
learn-board = اللوحة
learn-pot = مجموعة الرهانات: { $amount }
learn-stack = الرصيد { $amount }
learn-note-blind =
    { $kind ->
        [small_blind] سمول بلايند
       *[big_blind] بيغ بلايند
    } { $amount }
learn-note-move =
    { $kind ->
        [fold] انسحاب
        [check] تمرير
        [call] مجاراة { $amount }
        [bet] رهان { $to }
        [raise] رفع الرهان إلى { $to }
       *[all_in] بكل الرصيد { $to }
    }
learn-note-paid = دفع { $amount }
learn-note-paid-folded = دفع { $amount } ثم انسحب
learn-note-paid-won = دفع { $paid } وأخذ { $won }
learn-note-wins = الربح: { $amount }

## Answers that the engine works out

learn-best-hand = أفضل يد هنا: { $hand }.
learn-not-two-plus-three = أخذتَ { $private } من يدك و{ $shared } من اللوحة، والمطلوب اثنتان وثلاث بالضبط.
learn-weaker-five = ما اخترته هو { $hand }، وهناك ما هو أقوى.
learn-higher-card = فئة اليد صحيحة، لكن يمكنك أن تلعب { $high } بدل { $low }.
lesson-no-wrap-done = الملكة والملك والآس والاثنان والثلاثة ليست تسلسلًا: الرتب تنتهي عند الآس ولا تدور من جديد.
learn-to-player = تنبيه إلى { $player }: «{ $trap }»
learn-nuts = لا شيء يغلب { $cards }: صاحبهما لديه { $hand }.
learn-weaker-two = مع { $cards } يكون لديك { $hand }، وهناك ما هو أقوى.
learn-no-outs = ما من بطاقة تالية تمنحك تسلسلًا أو ما فوقه.
learn-false-outs = هذه تبدو محسِّنة وليست كذلك، لأن اليد تأخذ بطاقتين خاصتين بالضبط: { $cards }
learn-about-hand = { $cards }: { $reason }
learn-plus = { $first } + { $second }
learn-pot-cut = { $pot }: { $sum } = { $amount }، والمتنافسون: { $players }.
learn-pot-won = { $cut } يفوز به { $winners } ولديه { $hand }.
learn-pot-split = { $cut } يتقاسمه { $winners }، ولكلٍّ { $hand }.
learn-difference = بلغ الرهان { $bet } وقد دفعتَ { $own }، فتضيف { $call } للمجاراة.
learn-least-raise = كان آخر رفع بمقدار { $size }، فأقلّ رفع هو إلى { $bet } + { $size } = { $least }.

## Lows

learn-best-low = الأفضل هنا: { $low }.
learn-low-too-high = لا يدخل اللو ما فوق الثمانية، فلا مكان فيه لـ{ $cards }.
learn-low-paired = اللو خمس رتب مختلفة، وفيما اخترته زوج.
learn-no-low = لا لو مع أحد، فيأخذ الهاي البوت كله.
learn-half =
    نصف { $half ->
        [low] اللو
       *[high] الهاي
    }، وقدره { $amount }،
learn-half-won = { $half } يأخذه { $winners }: { $hand }.
learn-half-split = { $half } يتقاسمه { $winners }، ولكلٍّ { $hand }.
