error-unknown-card = «{ $card }» ليست بطاقة. اكتب الرتبة ثم النوع، مثل As أو Td.
error-repeated-card = البطاقة { $card } مكرّرة.
error-hole-count = لكل لاعب في هذه اللعبة { $due } بطاقات خاصة، والعدد هنا { $count }.
error-board-count = في اللوحة 3 أو 4 أو 5 بطاقات، والعدد هنا { $count }.
error-cards-too-long = النص أطول من أن يكون بطاقات: الحد الأقصى لعدد الأحرف { $most }.
