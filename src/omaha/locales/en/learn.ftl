## The path

learn-title = Learn Omaha
learn-intro = Short lessons, played with cards in hand. Then practise for as long as you like.
learn-start = Start the first lesson
learn-resume = Continue: { $lesson }
learn-lessons = Lessons
learn-drills = Drills
learn-drills-intro = They never run out, and what you miss comes back more often.
learn-finished = Finished
learn-progress = { $done } of { $total }
learn-score = Right: { $right } of { $total }
learn-streak = In a row: { $count }
learn-back = All lessons and drills
learn-lesson-done = Lesson finished
learn-path-done = You know Omaha as we play it; elsewhere, details may differ. Time to sit down at a table!
learn-next-lesson = Next: { $lesson }
learn-play = Play against bots

## Drills

drill-mixed = A bit of everything
drill-best-five = Pick the best five
drill-who-wins = Who wins?
drill-pots = Share out the pots
drill-nuts = Find the nuts
drill-outs = Count the outs
drill-best-low = Hi-lo: pick the best low
drill-halves = Hi-lo: share out the pot

## Questions

learn-ask-best-five = Tap the five cards of your best hand.
learn-ask-name = What do you have?
learn-ask-winner = Who wins?
learn-split = A tie
learn-ask-nuts = Tap two private cards that nothing beats on this board.
learn-ask-outs = How many cards, if dealt next, would improve you to a straight or better?
learn-outs = Outs
learn-ask-start = Who has the better starting hand?
learn-ask-pots = How many chips are in each pot?
learn-ask-shares = How many chips does each player take from the pots?
learn-ask-low = Tap the five cards of your best low.
learn-ask-low-winner = Who has the better low?
learn-nobody = Nobody
learn-ask-halves = This is hi-lo. How many chips does each player take?
learn-ask-call = How much must you add to call?
learn-ask-least = What is the smallest amount that you may raise to?
learn-ask-share = A call costs { $call }. How often must you win for it to pay?
learn-chips = Chips
learn-percent = { $percent }%

## Answering

learn-picked = Picked: { $count } of { $total }
learn-not-whole = Type whole numbers, such as 30.
learn-submit = Check my answer
learn-right = Right!
learn-wrong = Not quite
learn-next = Continue
learn-size = Size of the bet
learn-wrong-fold = Folding gives up the hand, and all that you have put in.
learn-wrong-check = Checking passes the turn and puts in no chips.
learn-wrong-call = Calling pays to match the bet and stay in, and no more.
learn-wrong-raise = Betting or raising puts in more chips, and makes the others pay to stay.
learn-too-large = That is far more than the pot: only better hands will call it, and it risks much to win little. Up to about { $usual } is plenty.
error-answer-unfit = This answer does not fit the question. Reload the page and try again.
error-exercise-not-found = There is no such lesson or drill.
learn-your-answer = You said { $answer }