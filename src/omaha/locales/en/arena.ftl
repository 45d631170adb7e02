arena-playing = Playing
arena-terms = { $hands } hands of { $limit ->
        [pot] pot-limit
       *[none] no-limit
    } Omaha ({ $game }), with stacks of { $depth ->
        [one] one big blind
       *[other] { $depth } big blinds
    }. Seed: { $seed }.
arena-bot = Bot
arena-rate = Big blinds per 100 hands
arena-interval = 95% interval
arena-unknown-game = { $name } has not learnt this game, and plays it as regular does.
arena-stopped = The match was stopped before its end.
arena-faults = { $name } failed to make a legal move { $count ->
        [one] once
       *[other] { $count } times
    }, and checked or folded instead. The first time was in hand { $hand }:

error-unknown-bot = There is no bot called “{ $name }”. Choose from { $known }, or give your own as module:name.
error-bot-not-loaded = The bot “{ $name }” could not be loaded. { $cause }
error-bot-not-a-function = “{ $name }” is not a bot. A bot is a function that takes a view and returns a move: def bot(view).
error-bot-failed = The bot raised an error at { $place }. { $cause }
error-bot-gave-no-move = The bot returned { $given }, which is not a move.
error-arena-bot-count = A match takes 2 to 10 bots, not { $count }.
error-arena-hands = The number of hands must be from 1 to { $most }.
error-arena-depth = Stacks must be from 1 to { $most } big blinds.
error-arena-crashed = A process that was playing the match ended abruptly. A bot may have ended it, or used up the memory.
