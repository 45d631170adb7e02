felt-seats = المقاعد
felt-empty-seat = مقعد شاغر
felt-board = اللوحة
felt-pot = مجموعة الرهانات
felt-main-pot = الرئيسية { $amount }
felt-side-pots =
    { $count ->
        [two] الجانبيتان { $amounts }
       *[other] الجانبية { $amounts }
    }
felt-button = زر الموزّع
felt-button-mark = م
felt-acting = عليه الدور
felt-bet = الرهان: { $amount }
felt-won = الربح: { $amount }
felt-chance = فرصة الفوز: { $chance }
