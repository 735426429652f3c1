### Everything that lexlock says to a player, in the program and on the page.
###
### A message's `.terminal` or `.page` attribute is advice that holds in that front end alone,
### and is said after it.

## This language

# Its name for itself, and ltr or rtl.
locale-name = English
locale-direction = ltr

## Joining

sentences = { $first } { $second }
lines =
    { $first }
    { $second }
both = { $first } and { $second }
and-more = { $words } and { $count } more
about = about { $chance }

## Names

hack = Hack
hangman = Hangman
level-name =
    { $level ->
        [1] very easy
        [2] easy
       *[3] average
        [4] hard
        [5] very hard
    }
# $name is the language's name for itself.
list-built-in =
    { $language ->
        [en] English
        [fa] Persian
        [zh] Chinese
       *[other] { $name }
    }
list-idioms = Chinese idioms
drawing-gallows = gallows
drawing-snowman = snowman
drawing-flower = flower
category = Category: { $name }
all-categories = All words
label-round = round
label-run = run
list-named = { $name }
list-own = your list
label-adversary = adversary
label-unfair = unfair
label-book = book rules
label-daily = daily { $date }
label-secret = two players
label-link = from a link
label-level = level { $level } · { $name }
tries-left =
    { $count ->
        [one] 1 try left
       *[other] { $count } tries left
    }
lives-left =
    { $count ->
        [one] 1 life left
       *[other] { $count } lives left
    }
guesses-left =
    { $count ->
        [one] 1 guess left
       *[other] { $count } guesses left
    }
summary = { $game }, { $state }
summary-won = won
summary-lost = lost
summary-reverse = the computer guesses your word

## Lists, codes and saved games

not-downloaded = The words could not be downloaded; check the connection and try again.
not-a-language = '{ $tag }' is not a language tag; use one like en, de, tr or pt-BR.
not-a-level = '{ $text }' is not a difficulty; use 1 to 5, or very easy, easy, average, hard or very hard.
not-understood = That was not understood.
no-categories = This list has no categories.
no-such-category = There is no category '{ $name }'. There are: { $others }.
list-not-built-in = No list is built in for '{ $language }'. There are lists for: { $others }.
    .terminal = Give one with --dict.
list-gone = The list of this game, { $list }, is gone.
code-character = That is not a puzzle code: no code holds '{ $character }'.
code-typo = That code has a typo, or part of it is missing.
code-newer = That code was made by a newer lexlock; update to play it.
code-invalid = That code does not hold a valid puzzle.
code-round = That code holds a round, not one puzzle.
save-newer = This game cannot go on: it was saved by a newer lexlock.
save-damaged = This game cannot go on: it is damaged.
bot-code-or-game = A request needs either `code`, to start a puzzle, or `game`, to go on with one.
bot-daily = A daily link holds no puzzle; `lexlock daily hack --json` gives its code.
bot-series = That is a round or a run; a bot plays one puzzle at a time.
bot-state = { $summary }.

## Words and boards. The first four end other messages.

word-no-letters = it has no letters
word-control = it holds a control character
word-garbled = it holds bytes that are not valid text
word-too-long = it is longer than { $most } characters
no-words-given = No words were given.
too-many-words = There are more than { $most } words.
not-a-word = '{ $word }' is not a word: { $cause }.
not-letters = '{ $word }' holds something other than letters; is it a typo?
word-has-letters =
    { $word } has { $count ->
        [one] 1 letter
       *[other] { $count } letters
    }
odd-length = { $words }, but the other words have { $usual }; is it a typo?
mixed-lengths = Most of the words have { $usual } letters, but not all; is there a typo?
same-letters = { $first } and { $second } have the same letters unless accents are kept apart.
    .terminal = Add --keep-accents.
not-on-board = { $word } is not on the board.
not-on-board-near = { $word } is not on the board; did you mean { $near }?
not-playable = A game takes 2 to 20 different words of up to 15 letters, and 1 to 99 tries.

## Dealing

ask-secret = One player types a word or a phrase, which stays hidden. Then the other takes the keyboard.
ask-shape = Think of a word. How many letters has it? For two words, type 3 5.
ask-idiom-shape = Think of an idiom. How many letters has the pinyin of each syllable, like 2 3 2 2?
secret-length = The secret has { $has } letters, not { $asked }.
secret-off-board = The secret cannot be played. { $cause }
secret-unplayable = The secret cannot be played: { $cause }.
hint-cut = The clue is cut to { $most } characters.
hint-blanked = The clue names the secret, so it is shown as: { $shown }
hint-gives-away = The clue gives the secret away.
deal-needs-a-player = That game needs a player to hold the word.
    .terminal = To share your own word, use --secret in place of --reverse or --ask-secret.
deal-out-of-range = A dealt board has 5 to 20 words of 4 to 15 letters, and 1 to 99 tries.
deal-overlap = No board with an overlap of { $asked } was found; the most within reach is { $most }.
given-overlap = These words have an overlap of { $has }, not { $asked }.
deal-too-few =
    The list has { $has ->
        [0] no words
        [one] only 1 word
       *[other] only { $has } words
    } of { $length } letters, and a board needs { $needed }.
deal-too-few-of-any =
    The list has { $has ->
        [0] no words
        [one] only 1 word
       *[other] only { $has } words
    } of any one length from 4 to 15 letters, and a board needs { $needed }.
deal-too-few-different = The list has too few words that differ by more than accents: a board needs { $needed }.
deal-unfair-tries =
    No fair board can be dealt with { $tries ->
        [one] only 1 try
       *[other] only { $tries } tries
    }.
    .terminal = Raise --tries, or add --unfair for a board that may be lost.
    .page = Raise Tries in the options, or choose the Unfair mode.
deal-unfair-count = No fair board of { $count } words was found.
    .terminal = Lower --count, or add --unfair for a board that may be lost.
deal-unfair-list = No fair board was found among these words.
    .terminal = --unfair deals one that may be lost.
    .page = Choose another list in the options, or the Unfair mode.
deal-not-unfair = No unfair board was found: the best plan always wins.
deal-level-out-of-reach = Level { $level } is out of reach here, so this is the nearest fair board: careless play wins { $careless } of the time.
deal-nearest-size = The nearest that this list has is { $count } words of { $length } letters.
lives-out-of-range = A game has 1 to { $most } lives.
no-words = The list has no words.
no-words-of-length =
    The list has no words of { $length ->
        [one] 1 letter
       *[other] { $length } letters
    }.
no-book-words = The list has no words with { $lives } different letters or fewer, which book rules need.
no-book-words-of-length = The list has no words of { $length } letters with { $lives } different letters or fewer, which book rules need.
no-daily = This list has too few words for a daily puzzle.
unfair-board = This board is unfair: the best plan finds { $wins } of { $words } passwords ({ $chance }).
unfair-adversary = The adversary will pick one that it misses.
unwinnable-word = This word has more different letters than there are guesses.
adversary-without-list = The adversary keeps to one word. { $cause }
replay = You have finished this puzzle before, so this is a replay and does not count.

## Playing Hack

game-over = The game is over.
likeness = { $likeness }/{ $length } correct
hack-empty-guess = Type one of the words on the board.
hack-repeated = You already tried { $word }.
hack-removed = { $word } was removed as a dud.
hack-nothing-there = There is nothing to choose there.
log-accepted = Password accepted.
log-denied = Denied. { $likeness }/{ $length } correct.
log-denied-fallout4 = Denied. Likeness={ $likeness }
log-dud-removed = Dud removed: { $word }.
log-tries-restored = Tries restored.
log-no-effect = No dud is left.
hack-won =
    You win, in { $tries ->
        [one] 1 try
       *[other] { $tries } tries
    }.
hack-lost = You lose. The password was { $word }.
hack-lost-adversary = You lose. The adversary fixed no password, but { $word } fits every clue.

## Playing Hangman

right-letter =
    { $count ->
        [one] Yes, '{ $letter }' is in the word.
       *[other] Yes, '{ $letter }' is in the word { $count } times.
    }
wrong-letter = No, '{ $letter }' is not in the word.
right-word = Yes, that is the word.
wrong-word = No, '{ $word }' is not the word.
hangman-repeated = You already tried '{ $guess }'.
hangman-not-a-letter = That is not a letter.
hangman-other-script = '{ $letter }' is from another alphabet, so it costs nothing.
hangman-not-offered = '{ $letter }' is not among the letters on offer, so it costs nothing.
hangman-contradicts = '{ $word }' does not fit what you know about '{ $letter }', so it costs nothing.
hangman-letters-only = Book rules take one letter at a time.
hangman-wrong-length =
    Type one letter, or the whole word of { $count ->
        [one] 1 letter
       *[other] { $count } letters
    }.
letter-hint =
    Try '{ $letter }'. { $count ->
        [0] No word of the list fits, so this goes by spelling
        [one] 1 word fits
       *[other] { $count } words fit
    }; the chance to win is { $chance }.
no-hint = There is no word list to take a hint from.
    .terminal = Give one with --dict.
clue = Clue: { $text }
no-clue = This word has no clue.
no-clue-adversary = The adversary has no word to describe yet.
hangman-won =
    You win, with { $misses ->
        [one] 1 miss
       *[other] { $misses } misses
    }! The word was { $word }.
hangman-lost = You lose. The word was { $word }.

## The computer guesses

reverse-bad-shape = Type how many letters the word has, like 6, or 3 5 for two words.
reverse-no-question = There is no question to answer.
reverse-not-a-blank = Position { $position } is not a blank.
reverse-not-positions = Type the positions of the letter, like 2 5, or n if it is not in the word.
reverse-not-yes-or-no = Type y or n.
taken-back = Taken back.
nothing-to-undo = There is nothing to undo.
reveal-not-a-word = That is not a word: { $cause }.
no-slips = Every answer fitted your word.
slip-letter = You said '{ $letter }' is { $said }, but it is { $truth }.
slip-said-yes = You said yes to '{ $word }'.
slip-said-no = You said no to '{ $word }'.
slip-length =
    '{ $word }' has { $has ->
        [one] 1 position
       *[other] { $has } positions
    }, but you said { $said }.
places = at { $positions }
places-none = not in the word

## After a game

meaning = { $word }: { $text }
share =
    lexlock { $title } { $date }: { $result }{ $hints ->
        [0] { "" }
        [one] , 1 hint
       *[other] , { $hints } hints
    }
    { $marks }
share-title = { $game } ({ $list })
share-lost = lost
share-hack-won =
    won in { $tries ->
        [one] 1 try
       *[other] { $tries } tries
    }
share-hangman-won =
    won with { $misses ->
        [one] 1 miss
       *[other] { $misses } misses
    }
share-replay = (replay)
review-hack = { $word } { $likeness }/{ $length }: { $text }
review-password =
    { $before ->
        [one] the password, and the only word that fitted your clues.
       *[other] the password, one of { $before } words that fitted your clues.
    }
review-hack-wasted =
    { $before ->
        [one] wasted. Your clues had ruled it out, and only one word still fitted.
       *[other] wasted. Your clues had ruled it out, and the same { $before } words still fitted after it.
    }
review-hack-narrowed = that left { $after } of { $before } possible words.
review-hack-missed = { $word } would have got you in.
review-hack-risky = Risky: it left you a chance of { $chance }, where { $word } was certain to get you in.
review-hack-better = { $word } was better, with a chance of { $best } to get in against { $chance }.
review-hack-luck = It was down to luck: no word had a better chance than its { $chance }.
review-safe = Safe: best play from there could not lose.
review-hangman = { $guess }: { $text }
review-right-word = the word.
review-unlisted-hit = a hit. No word of the list fitted, so it cannot be judged.
review-unlisted-miss = a miss. No word of the list fitted, so it cannot be judged.
review-wasted-word = wasted. It was not among the words of the list that still fitted.
review-wasted-letter =
    { $before ->
        [one] wasted. Only one word still fitted, and it lacks that letter.
        [2] wasted. Neither of the two words that still fitted has it.
       *[other] wasted. None of the { $before } words that still fitted has it.
    }
review-nearly-wasted = all but wasted. Only { $having } of the { $before } words that still fitted { $having ->
        [one] has
       *[other] have
    } it.
review-hit =
    { $before ->
        [one] a hit, in the only word that still fitted.
       *[other] a hit, which left { $after } of { $before } possible words.
    }
review-miss = a miss, which left { $after } of { $before } possible words.
review-letter-risky = Risky: it left you a chance of { $chance }, where '{ $letter }' was certain to lead to a win.
review-letter-better = '{ $letter }' was better, with a chance of { $best } to win against { $chance }.
review-letter-fine = As good as any letter, with a chance of { $chance } to win.
stats-level = { $level } { $name }
stats-won = Won { $share }; { $hinted } with hints.
stats-safe = Took no needless risk in { $kept } of { $games }.
stats-own-lists = Own lists
stats-others = No level
stats-best-run = Best run: { $best } points.
stats-by-guesses = Wins by guesses
stats-by-misses = Wins by wrong guesses

## Rounds

round-heading = Word { $number } of { $words }
round-standing = { $found } found so far
round-score =
    { $found } of { $words } found{ $hints ->
        [0] { "" }
        [one] , with 1 hint
       *[other] , with { $hints } hints
    }.
round-over = End of the round
round-missed = Missed:
round-retry = (missed words only)
round-untitled = lexlock round
round-titled = lexlock round, { $title }
round-share =
    { $title }: { $score }
    { $marks }
round-share-missed = Missed: { $words }
round-words = Words
round-all-words = all
round-lives = Lives
round-clues = Clues from the start
round-shuffled = Shuffled
round-needs-a-list = A round deals its own words, so it takes no secret, adversary or guessing computer.
round-too-many = A round holds at most { $most } words, and this one would have { $words }.
    .terminal = Choose how many with -n.
    .page = Choose fewer words.
round-too-long = These { $words } words and their hints need more than the { $most } characters that a code or a link can hold. Use fewer words or shorter hints.
round-gives-away = The clues of these words give them away: { $words }.
round-dealt =
    A round of { $count ->
        [one] 1 word
       *[other] { $count } words
    }: { $words }
round-without-page = This QR code holds the code, for `lexlock play` or the page's code field. With --page URL it holds a link.
qr-too-long = There is no QR code: one holds at most { $most } characters, address included, and this has { $has }. The code or link still works. A shorter round would have one.
qr-needs-room = The QR code needs a window of { $columns } columns and { $rows } rows. Make the window larger, or the text smaller.
series-not-now = That cannot be done at this point of the game.

## Runs. A place has to fit 78 columns.

run-terminal = Terminal { $number }
run-word = Word { $number }
run-standing = Score { $score } · lost { $losses } of { $most }
run-points-hack =
    +{ $points } points for level { $level }, with { $spare ->
        [0] no tries
        [one] 1 try
       *[other] { $spare } tries
    } to spare.
run-points-hangman =
    +{ $points } points for level { $level }, with { $spare ->
        [one] 1 life
       *[other] { $spare } lives
    } to spare.
run-points-less = Help took { $percent }% off.
run-loss =
    { $left ->
        [0] That was the third loss.
        [one] One more loss ends the run.
       *[other] { $left } more losses end the run.
    }
run-over = End of the run
run-score =
    The run is over: { $score } points, from { $won ->
        [one] 1 win
       *[other] { $won } wins
    }.
run-new-best = That is your best yet!
run-best = Your best is { $best }.
run-share = lexlock { $game } run: { $score } points { $marks }
run-challenge =
    { $result }
    Can you beat it? { $way }
run-place =
    { $place ->
       *[1] The gatehouse. This terminal works the outer fence.
        [2] The canteen. This terminal guards the snack machine.
        [3] The post room. This terminal guards the undelivered mail.
        [4] The dormitory. This terminal guards the lockers.
        [5] The infirmary. This terminal guards the doctor's notes.
        [6] The workshop. This terminal guards a sleeping robot.
        [7] The pump hall. This terminal guards the sluices.
        [8] The radio room. This terminal guards the only frequency.
        [9] The archive. This terminal guards the station's plans.
        [10] The generator. This terminal guards the main breaker.
        [11] The seed store. This terminal guards ten thousand drawers.
        [12] The director's office. This terminal guards her diary.
        [13] The airlock. This terminal guards a door with no handle.
        [14] The lift. This terminal guards a button with no number.
        [15] The last checkpoint. This terminal guards the crew list.
        [16] The orchard. This terminal guards the gate, and fights back.
        [17] The lake. This terminal guards the ferry, and fights back.
        [18] The village. This terminal guards the inn, and fights back.
    }
run-found =
    { $place ->
       *[1] The fence rolls back. The last entry in the gate log: 41 went down, none came up.
        [2] Every coil turns at once. Taped inside is a note: 'Gone below. Feed the cat.'
        [3] A sack of letters, all addressed to this station, and all dated next spring.
        [4] Forty-one beds, neatly made. One of them is still warm, and has cat hair on it.
        [5] 'Crew in perfect health,' the last page says. 'Suspiciously cheerful.'
        [6] It wakes, sweeps one corner, and points its broom at the stairs going down.
        [7] The water drains from the stairwell. Small wet pawprints lead on ahead of you.
        [8] Static, and then a voice from far below: 'Is somebody up there? Bring tea.'
        [9] The plans show five floors. Someone has pencilled in a sixth, and a smile.
        [10] The lamps come on, floor under floor. Nearly all of the power goes downward.
        [11] Every drawer is empty, and every label has the same word added: 'Planted.'
        [12] 'Told head office that we closed in March. Nobody has come to check.'
        [13] It sighs open. The air behind it is warm, and smells of cut grass.
        [14] You sink for a full minute. Somewhere below, a piano is being played badly.
        [15] Forty-one names, then twelve more in crayon. Then a blank line, for you.
        [16] Apple trees, under a painted sky. Someone waves from a ladder, and points on.
        [17] The ferry carries you over, and a cat watches from the bow. There is more below.
        [18] They have kept you a chair. The cellar, they mention, has a terminal of its own.
    }

## The Hack solver

not-a-clue = '{ $text }' is not a clue like MEND=2.
not-a-likeness = '{ $text }' is not a likeness; type it like 2, 2/7 or Likeness=2.
likeness-out-of-range = A likeness of { $likeness } does not fit words of { $length } letters.
likeness-without-word = Name the word that got '{ $likeness }', like MEND 2.
tries =
    { $tries ->
        [one] 1 try
       *[other] { $tries } tries
    }
solver-summary =
    { $words ->
        [one] 1 word
       *[other] { $words } words
    }{ $clues }: { $candidates ->
        [one] 1 candidate
       *[other] { $candidates } candidates
    }, { tries } left ({ $basis }).
basis-exact = exact
basis-inexact = not exact
basis-estimate = an estimate, not exact
basis-spelling = a rough estimate, from spelling alone
advice-no-tries = No tries are left.
advice-password = The password is { $word }.
advice-sure = Guess { $word }. The win is sure: all { $all } candidates can be found in { tries }.
advice-best = Guess { $word }. No plan is sure: the best finds { $wins } of { $all } candidates in { tries } ({ $chance }).
advice-best-seen = Guess { $word }. Not exact: the best plan seen finds { $wins } of { $all } candidates in { tries } ({ $chance }).
advice-probe = { $word } cannot be the password, but its likeness tells the candidates apart best.
advice-probe-beats = { $word } cannot be the password, but its likeness tells the candidates apart best: guessing a candidate finds only { $rival }.
outcome = If { $likeness }/{ $length }: { $words }
outcome-in = you are in
outcome-candidates = Candidates: { $words }
ranking = Wins { $wins } of { $all }: { $words }
ranking-at-least = Wins at least { $wins } of { $all }: { $words }
contradiction = No word fits every clue.
contradiction-all-tried = Every word was tried or removed, so one may be missing from the list.
contradiction-without = Without { $clues } it could be { $words }.
contradiction-dud = If it was not a dud, it could be { $words }.
contradiction-tips = Likeness counts positions with the same letter, not shared letters. A word may also be mistyped or missing.
doubt-gap = The addresses jump after { $address }, so rows and their words may be missing.
doubt-strays = Left out { $text }: the words have { $length } letters, so it may be a typo.

## The Hack solver: doubts. The last four are labels for the player's answers to them.

screen-no-addresses = This looks like a screen without its addresses. Copy those too, like 0xF5C0, or type the words.
basis-doubtful = if all was read right
advice-doubtful =
    { $count ->
        [one] Guess { $word }, the only word that fits what was read.
       *[other] Guess { $word }, the best word for what was read.
    } Nothing is promised until the doubts are checked.
ranking-as-read = As read, wins { $wins } of { $all }: { $words }
doubt-part-of-dump = The rows ({ $rows }) do not make two whole columns, so words may be missing.
doubt-damaged-row = The row at { $address } is not 12 characters long, so a word may be missing.
doubt-misread = Took { $seen } for { $word }.
doubt-repeated = { $word } is there twice, so one may be misread.
doubt-misread-guess = Took { $seen } in the log for { $word }.
doubt-unknown-guess = { $word } is in the log but not among the words.
doubt-no-likeness = The likeness of { $word } could not be read.
doubt-unread-line = The line '{ $line }' was not understood.
doubt-tries = The tries left are not clear; took them for { $count }.
doubt-remarks = Left out the remarks '{ $text }'.
doubt-word = { $word } may be { $other }.
doubt-maybe-no-word = { $word } may not be a word.
doubt-missed-word = A word like { $word } may be missing.
doubt-word-length = The length of the words is not clear.
doubt-cut-off = Part of the screen is hidden or cut off, so words may be missing.
doubt-clue = The clue { $clue } may be { $other }.
doubt-missing-clues = More tries are spent than the log shows, so clues may be missing.
doubt-it-is = It is { $text }
doubt-no-word = No such word
doubt-add = Add { $word }
doubt-checked = Checked

## The Hack solver: tricks, and what a note changed

tricks-not-needed = Leave the bracket tricks: you do not need them, and one could remove a word that the plan guesses.
tricks-later = Save the bracket tricks until one try is left, since one may restore your tries.
tricks-before-last-try = Spend the bracket tricks now, before your last try: one may restore your tries.
tricks-now = Spend the bracket tricks now: your tries were restored once, so they only remove words.
fix-needs-two-words = Name the wrong word and then the right one, like fix FLARE FLAME.
noted-clue = Noted: { $word } got { $likeness }.
noted-correction = Corrected: { $word } got { $likeness }. No try was spent.
noted-dud = Noted: { $word } is removed.
noted-tries =
    { $count ->
        [one] Noted: 1 try is left.
       *[other] Noted: { $count } tries are left.
    }
noted-words =
    { $count ->
        [one] Changed the words: there is 1 now.
       *[other] Changed the words: there are { $count } now.
    }
noted-checked = Noted as checked.
noted-undo = Took back the last step.

## The Hack solver: pictures

picture-no-terminal = No terminal was found in the picture. Get the whole screen in, with its addresses, sharp and from the front.
picture-no-words = A terminal is in the picture, but none of its words can be made out.
picture-too-many-pixels = The picture has more than the limit of { $most } megapixels.
picture-too-large = The picture's file is larger than the limit of { $most } MB.
picture-heic = HEIC pictures cannot be read. Save the photo as JPEG; on an iPhone, choose Most Compatible under Camera, Formats.
picture-unknown-format = That is not a JPEG, PNG, WebP or BMP picture.
picture-damaged = The picture's file is damaged or cut short.

## The Hangman solver

pattern-empty = The pattern is empty; type one like _a__, with _ for each blank.
pattern-unreadable = The pattern or the wrong letters cannot be read: { $cause }.
pattern-not-a-letter = '{ $text }' is among the wrong letters, but is not a letter.
pattern-finished = The pattern has no blanks, so the word is already found.
pattern-contradiction = '{ $letter }' is shown in the pattern, so it cannot be a wrong letter too.
pattern-no-lives = No lives are left, so the game is lost; if it goes on, give the lives left.
no-letters-left = Every letter of the list has been tried.
letter-summary =
    { $lives ->
        [one] 1 life
       *[other] { $lives } lives
    }; { $count ->
        [0] no word of the list fits: check the pattern
        [one] 1 word fits
       *[other] { $count } words fit
    }
letter-advice = Guess '{ $letter }'. The chance to win is { $chance } ({ $basis }).
letter-grounds =
    { $lives ->
        [one] With 1 life left
       *[other] With { $lives } lives left
    } and this list: { $list }. { $count ->
        [0] No word of it fits, so check the pattern.
        [one] 1 word fits.
       *[other] { $count } words fit.
    }

## How a list was read

reading-format = Format: { $format }. Encoding: { $encoding }.
reading-format-guessed = Format: { $format }. Encoding: { $encoding } (a guess).
    .terminal = If the words look wrong, set --encoding.
    .page = If the words look wrong, choose the language or the encoding in the reading options.
reading-source =
    { $role ->
       *[word] The words are from { $columns }.
        [hint] The hints are from { $columns }.
        [category] The categories are from { $columns }.
        [reading] The pinyin is from { $columns }.
    }
reading-column = column { $number }
reading-column-named = column { $number } ({ $name })
reading-listed = { $first }, { $second }
reading-example = For example, '{ $word }' is played.
reading-example-hint = For example, '{ $word }' has the hint '{ $hint }'.
reading-title = Passed over the title '{ $text }'.
reading-header = Passed over the header '{ $text }'.
reading-unsure-header = The first row, '{ $text }', is played too.
    .terminal = If it is a header, give --header yes.
reading-hints =
    { $count ->
        [one] 1 word has a hint.
       *[other] { $count } words have a hint.
    }
reading-categories =
    { $count ->
        [one] 1 category: { $names }.
       *[other] { $count } categories: { $names }.
    }
reading-category = { $name } ({ $count })
reading-pinyin = Hangman plays Chinese words by their pinyin.
reading-dictionary = It is a dictionary, so offensive words are not dealt.
reading-skipped = Skipped { $count } ({ $reason }): { $examples }.
reading-place = '{ $text }' on line { $line }
reading-reason =
    { $reason ->
        [duplicate] already in the list
        [possessive] possessive in a dictionary
        [no_letters] no letters
        [control_characters] control characters
        [invalid_bytes] bytes not valid in this encoding
        [too_long] too long for a word or phrase
        [missing_word] row without a word
        [not_a_word] not a word by itself, says the dictionary
        [heading] heading or total
       *[prose] text around the list
    }

## Why a list was not read. Each is a clause that follows the list's name.

reading-failed = it could not be read ({ $detail })
reading-too-large = it is larger than the limit of { $megabytes } MiB
reading-line-too-long = line { $line } is longer than the limit of { $megabytes } MiB
reading-too-many-cells = it has more than the limit of { $most } cells, values or lines
reading-binary =
    { $kind ->
        [unknown] it is a binary file, not a word list; save the words as CSV or plain text in UTF-8
       *[other] it is a binary file ({ $kind }), not a word list; save the words as CSV or plain text, or unpack an archive first
    }
reading-other-text = it is { $kind }, not a word list; save the words as CSV or plain text in UTF-8
reading-empty = it holds no words
reading-all-skipped = it holds no words that can be played ({ $reason }, as in { $example })
reading-unknown-encoding = '{ $label }' is not a known encoding; use one like utf-8, utf-16, latin1 or windows-1250
reading-no-such-column = it has no column { $wanted }; it has { $others }
reading-no-such-number =
    { $count ->
        [one] it has no column { $wanted }; it has 1 column and no header
       *[other] it has no column { $wanted }; it has { $count } columns and no header
    }
reading-no-such-separator = no line holds the separator '{ $text }'
reading-ends-early = it cannot be read as { $format }: it ends too early, on line { $line }
reading-too-deep = it cannot be read as { $format }: line { $line } nests deeper than the limit of { $most }
reading-entities = it cannot be read as { $format }: line { $line } has an entity of its own, which is never expanded
reading-bad-syntax = it cannot be read as { $format }: line { $line } is damaged ({ $detail })
reading-damaged-workbook = it is a workbook that is damaged or has a password ({ $detail }); save it as CSV
reading-no-workbook-reader = it is a workbook, and the reader for those could not be loaded; check the connection, or save it as CSV
reading-not-a-format = '{ $text }' is not a format; use one of { $others }.
reading-not-yes-or-no = '{ $text }' does not say whether there is a header; use yes, no or auto.
reading-not-a-column = '{ $text }' is not a column; give its name, or its number from 1.

## A list that can be read in several ways, and the answers

reading-phrase-or-words = { $example } may be one phrase or several words
reading-phrase-hint-or-words = { $example } may be one phrase, a word and its hint, or several words
reading-row-or-words = { $example } may be a row of a table or several words
reading-count-or-phrase = { $example } may be a word and its count or one phrase
reading-header-or-word = { $example } may be a header or the first word
reading-which-column = the word in { $example } may be in more than one column
reading-as-lines = Each line is one word or phrase
reading-as-inline = Each line has several words
reading-as-counts = The numbers are counts, and are not played
reading-as-columns = Each column is a list of its own
reading-as-table = Each line has a word and its hint
reading-as-column = The words are in column { $number }
reading-as-header = It is a header
reading-as-entry = It is the first word
line-give-options = { $cause }; give { $options }
line-either-option = { $first } or { $second }
line-which-reading = Which is right (1 to { $count })?
line-reading-answer = { $number }. { $label } ({ $flag })

## Backups

backup-not-one = That is not a lexlock backup, or it is cut short. Nothing was changed.
backup-newer = That backup is from a newer lexlock; update to import it. Nothing was changed.
backup-damaged = That backup is damaged. Nothing was changed.
backup-too-large = A backup is at most { $megabytes } MB, and this one is larger. Nothing was changed.
backup-contents =
    { $finished ->
        [one] 1 finished game
       *[other] { $finished } finished games
    }, { $games } in progress and { $lists ->
        [one] 1 list
       *[other] { $lists } lists
    }
backup-exported = Exported your preferences and best runs, with { $contents }.
backup-imported = Imported { $contents }.
backup-nothing-new = Every game and list in that backup is here already.
backup-preferences = Its preferences are now yours.
store-list-kept = { $name } is kept as a file. To play it: lexlock hangman { $options }
store-list-left-out = Warning: the backup lacks the words of { $name }. { $cause }
store-list-too-large = It is a dictionary, or too large to carry.
store-not-a-backup = { $path } exists and is not a backup, so it was left alone; give another name.
store-import-failed = The import stopped, since { $folder } cannot be written ({ $cause }). Importing again takes up the rest.

## The program's files and input

verbatim = { $text }
named-problem = { $name }: { $cause }
standard-input = standard input
file-is-folder = it is a folder (a directory), not a file
file-too-large = it is larger than the limit of { $megabytes } MB
io-failed = Input or output failed: { $cause }
input-is-needed = --dict - cannot be used here, since standard input is needed; give a file.
input-ended = The input ended before the game did.
input-endless = The input has a line of over { $megabytes } MB, so it is not text.
line-not-text = That line is not UTF-8 text.
line-too-long = That line is too long.
no-secret-typed = No secret was typed.
not-a-request = That is not a request: { $cause }
use-file-option = To read the words from a file, use --file { $path }
to-resume = `lexlock resume` goes on with that game.
not-saved = That game could not be saved.
no-such-ui = The interface is not translated into '{ $tag }'. There are: { $others }.
nothing-to-resume = There is no game to resume.
nothing-finished = No game has been finished yet.
no-puzzle-to-print = The computer guesses in that game, so it has no puzzle to print.
store-unwritable = Warning: cannot save to { $folder } ({ $cause }), so this will not be remembered.
store-no-folder = Warning: there is no data folder, so this will not be remembered.
store-unreadable = Warning: cannot read { $path } ({ $cause }).
store-newer = Warning: { $what } is from a newer lexlock; it is kept, but not used.
store-damaged = Warning: { $what } is damaged; it is kept, but not used.
store-waiting-for-list = Warning: a saved game is waiting for its list, { $path }.
store-lines =
    line { $first }{ $more ->
        [0] { "" }
       *[other] { " " }(and { $more } more)
    } of { $path }

## The program's reports

dealt-board =
    Words:    { $words }
    Password: { $password } ({ tries }, { $fairness }, careless { $careless }, overlap { $overlap })
    Code:     { $code }
dealt-fair = fair
dealt-not-fixed = not fixed
words-count =
    { $words ->
        [one] 1 word
       *[other] { $words } words
    }
words-of-length =
    { words-count } of { $length ->
        [one] 1 letter
       *[other] { $length } letters
    }
words-of-lengths = { words-count } of { $least } to { $most } letters
words-too-few =
    The list has only { $count ->
        [one] 1 word
       *[other] { $count } words
    } to draw.
words-withheld = Offensive, so known to the solver but never dealt: { $count }
report-tricks = Bracket tricks:
report-likeliest = Likeliest: { $words }
column-letter = Letter
column-in-word = In the word
column-to-win = To win
column-played = Played
column-won = Won
column-streak = Streak
column-best = Best
stats-none = { $game }: no games yet
stats-all = All games
reverse-won = I win! That is your word.
reverse-won-characters = I win! Your word is { $word }.
reverse-lost = You win! I could not find it.
solver-in = You are in.
solver-no-change = That changes nothing.

## Line mode. Scripts rely on the wording of the first six.

line-difficulty = Difficulty (1-5)?
line-hack-prompt = Guess ({ $tries } left)?
line-hangman-prompt = Guess a letter:
line-position = { $word }   Guessed so far: { $tried }
line-lives = { $lives }.
line-won = You win!
line-tried = You tried { $word }: { likeness }
line-hangman-how = Type a letter or the whole word; ? gives the best letter, and ?? a clue.
line-hangman-how-without-clue = Type a letter or the whole word; ? gives the best letter.
line-bank = Choose from: { $letters }
line-go-on = Press Enter to go on.
line-ask-missed = Type m to play the missed words, a for the whole round again, or Enter to stop:
line-ask-round-again = Type a to play the round again, or Enter to stop:
line-ask-run-again = Type a for another run, or Enter to stop:
line-secret = Secret word (it will not show):
line-share = To share this puzzle: lexlock play { $code }
line-ask-review = Review your guesses (y/N)?
line-review = Review:
line-reverse-how = Answer with the letter's positions, like 2 5, or n if it is not there. u undoes an answer.
line-where-is = Where is '{ $letter }'?
line-is-it = Is it '{ $word }' (y/n)?
line-reverse-won = I win! Your word is '{ $word }'.
line-reverse-confirm = If that is wrong, type your word, or u to undo; else press Enter:
line-reverse-ask-word = What was your word (or u to undo)?
line-ask-words = Type the words or paste the whole screen, then an empty line. Or give a picture's path.
line-words-kept = The other words are kept: type the correction, then an empty line.
line-words-again = Enter the words again.
line-solver-how =
    Type the likeness that the guess gets, like 2. Or type:
      WORD 2     you tried another word, or correct its likeness
      dud WORD   a trick removed a word       restore    a trick gave the tries back
      add WORD   you overlooked a word        fix A B    the word A should be B
      undo       take back the last step      tries N    set the tries left
      list       rate every guess             quit
line-undo-or-add = Type undo, or add the missing word.
line-if-refused = If it is refused, type its likeness; else quit:
line-likeness-of = Likeness of { $word } ({ tries } left)?
line-its-likeness = Its likeness?
line-pattern-how =
    Type the word so far, with _ for each blank, like _a__. After each guess, type the new
    pattern, or the letter if it was wrong. undo takes a step back, and quit ends.
line-pattern = Pattern?
line-pattern-or-letters = Pattern, or wrong letters?
line-found = That is the word.

## Playing a whole list with the solver

line-bench-length = Length
line-bench-games = Games
line-bench-solver = Solver wins
line-bench-baseline = Baseline wins
line-bench-all = All
line-bench-time = The solver took { $solver } s; the baseline, which guesses the most frequent letter, { $baseline } s.

## The solvers in a terminal

line-new-screen = That begins a new screen. End it with an empty line.
line-words-read = Words: { $words }
line-doubt = Doubt: { $doubt }
line-doubts-how = Check these against the screen. Mend with fix WRONG RIGHT, add, dud or WORD 2, and then type ok.
line-completions = { $start } may be the start of { $words }.
tui-check = check it
tui-doubts = DOUBTS
tui-doubts-how = Mend these, then type ok.
tui-lives-at-start = Lives at start
key-complete = complete
key-other-completion = another

## The full screen's menu and settings

menu-tagline = lexlock: two games of words and deduction
menu-list = Words: { $list }
menu-more = More
menu-play = Play
menu-level = Level { $level }: { $name }
menu-any-level = Level: any word
menu-daily = Daily puzzle
menu-adversary = Adversary
menu-solver = Solver
menu-hack-about = Find the password in four tries, told only how many letters are in the right place. Every board is proved winnable.
menu-hack-level-about = Enter or 1 to 5 sets the level. Higher levels are measured to punish careless guesses more.
menu-hack-daily-about = Today's board, the same for everyone, with a result to share.
menu-hack-adversary-about = The terminal fixes no password, and gives the truthful answer that is worst for you. Only perfect play wins.
menu-hack-solver-about = Stuck at a real terminal? Give a picture of it, or type its words, and get the best guess.
menu-unfair = Unfair board
menu-unfair-about = A board that leaks as little as possible. You are told the best odds.
menu-hangman-about = Find the word a letter at a time. You can ask for the best letter, or a clue.
menu-hangman-level-about = Enter or 1 to 5 sets the level. Level 1 has words that a child knows, and rarer ones come in from there.
menu-hangman-daily-about = Today's word, the same for everyone, with a result to share.
menu-hangman-adversary-about = No word is fixed. The answers always fit a real one, and dodge you for as long as they can.
menu-hangman-solver-about = Type a pattern and the wrong letters, and get the best letter with its odds.
menu-category = Choose a category
menu-chosen-category = In: { $name }
menu-category-about = Animals, food, countries and more, or those of your own list. Every word comes once before any comes again.
menu-run = Start a run
menu-hack-run-about = Go down through a sealed station, one terminal at a time. The third lock-out ends the run. How deep can you get?
menu-hangman-run-about = Words of rising level, for points, until you lose three. Lives to spare score more, and hints less.
menu-round = Round for a class
menu-round-about = Each word of a list or a category once, with a score at the end, and one code to hand out.
menu-language = Language of words
menu-language-about = The built-in words for games from this menu. --dict FILE plays your own list.
menu-two-players = Two players
menu-two-players-about = One of you types a secret word or phrase, and the other guesses.
menu-reverse = Computer guesses
menu-reverse-about = You think of a word, and the computer tries to find it.
menu-resume = Resume your game
menu-resume-about = Go on with the game that you left: { $game }.
menu-no-resume = Nothing to resume
menu-no-resume-about = No game is waiting. One that you leave is kept, and goes on from here.
menu-last = Last result
menu-last-about = See how your last game ended, with its review and its code.
menu-code = Play a code
menu-code-about = Play the puzzle that a friend sent you.
menu-stats = Stats
menu-stats-about = Your games, wins and streaks.
menu-settings = Settings
menu-settings-about = The interface's language, colours, the terminal's style, motion and Hangman's drawing.
menu-quit = Quit
menu-quit-about = Leave lexlock.
setting-on = on
setting-off = off
setting-ui = Interface
setting-ui-about = The language of menus and messages. The words to guess have their own, in the menu.
setting-ui-automatic = as the system
setting-theme = Colours
setting-theme-about = NO_COLOR in the environment turns all colour off.
setting-green = green
setting-amber = amber
setting-high-contrast = high contrast
setting-style = Hack terminal
setting-style-about = 17 rows and 2/6 correct, or 16 rows and Likeness=2. It applies from the next board.
setting-fallout3 = Fallout 3, New Vegas
setting-fallout4 = Fallout 4
setting-motion = Motion
setting-motion-about = Text types itself out. Any key skips that.
setting-notebook = Notebook
setting-notebook-about = Hack dims the words that the clues rule out. # turns it on and off in a game.
setting-drawing = Drawing
setting-drawing-about = The picture that shows Hangman's lives.
setting-round-words-about = All is every word of your list or of a category. From a whole language it is ten.
setting-round-lives-about = The wrong guesses that lose a word.
setting-round-drawing-about = Everyone who plays the round sees this picture.
setting-round-clues-about = When this is off, a player can still ask for a clue, and the result counts it as a hint.
setting-round-shuffled-about = When this is off, your list is played in its own order.
setting-rtl = Right to left
setting-rtl-about = If Persian reads backwards in this terminal, change this. Here is a word that starts with س: سلام
setting-rtl-logical = the terminal orders it
setting-rtl-reversed = lexlock turns it round

## The full screen's games and solvers

tui-too-small =
    The window is too small: { $has }. Please make it { $needs } or larger.
    Esc quits; --plain needs no room.
tui-thinking = Thinking… Esc stops.
tui-stopped = Stopped. Nothing has changed.
tui-hint = HINT
tui-how-to-play = HOW TO PLAY
tui-review = Review
tui-share = Share
tui-share-how = Hold Shift to select text with the mouse. This is also printed when you quit.
tui-share-code =
    To play this puzzle:
    lexlock play { $code }
tui-share-round =
    To play this round:
    lexlock play { $code }
tui-ask-code = Type or paste the code or link that someone sent you.
tui-header = MEMORY EXPOSED. PASSWORD REQUIRED.
tui-header-last-try = !!! LAST TRY: A MISS LOCKS YOU OUT !!!
tui-header-won = ACCESS GRANTED. WELCOME BACK.
tui-header-lost = TERMINAL LOCKED.
tui-tries =
    { $count ->
        [one] 1 TRY LEFT:
       *[other] { $count } TRIES LEFT:
    }
tui-tries-fallout4 = Tries remaining:
tui-access-granted = ACCESS GRANTED
tui-locked-out = LOCKED OUT
tui-hack-aim = One word is the password.
tui-hack-aim-adversary = No password is fixed: corner the terminal until just one word fits.
tui-hack-rules =
    { $aim } A wrong guess shows its likeness: letters right and in the right place.
       guess     M E N D
       password  M I N D
                 ✓ · ✓ ✓  likeness 3
    Pairs like (..) or <..> in a row remove a dud or restore tries.
tui-several-words = Several words start like that; type more.
tui-only-junk = That is only junk, and costs nothing. Tab goes to the next word.
tui-found = FOUND
tui-hanged = HANGED
tui-melted = MELTED
tui-no-petals = NO PETALS LEFT
tui-not-found = NOT FOUND
tui-hangman-rules = Type or click a letter. If it is in the word, it shows wherever it occurs.
tui-hangman-lives = If not, you lose a life. Find the word before your lives run out.
tui-hangman-book = Every new letter uses up a guess, right or wrong.
tui-hangman-adversary = The adversary switches words for as long as it can.
tui-the-word-is = The word is:
tui-reverse = I guess your word
tui-my-lives =
    I have { $count ->
        [one] 1 life
       *[other] { $count } lives
    }
tui-does-it-have = Does it have '{ $letter }'? Mark each place where it is.
tui-is-it = Is your word '{ $word }'?
tui-not-in-it = Not in it: { $letters }
tui-what-was-it = WHAT WAS YOUR WORD?
tui-type-it = Type it, and I will check it against your answers.
tui-hack-solver = Hack solver
tui-ask-words = Type the words, paste the screen or give a picture's path. Then Enter, twice.
tui-column-word = Word (* possible)
tui-column-wins = wins
tui-dud = dud
tui-tried = tried: { $likeness }
tui-wins = { $wins } of { $all }
tui-advice = ADVICE
tui-check-clues = CHECK THE CLUES
tui-tricks = Tricks: { $tricks }
tui-what-likeness = What likeness did { $word } get?
tui-commands = Or WORD 2, add WORD, fix A B, tries 3.
tui-hangman-solver = Hangman solver
tui-pattern = Pattern, like _a__
tui-wrong-letters = Wrong letters
tui-lives-not-a-number = The lives are a number.
tui-pattern-how =
    Type the word so far with _ for each blank, then press Enter.
    Each wrong letter takes one of the lives, which are 7 if left empty.

## What the full screen's keys do. Each row of them has to fit 78 columns.

key-back = back
key-best-letter = best letter
key-change = change
key-check = check
key-choose = choose
key-clear = clear it
key-clue = clue
key-code = code
key-dud = dud
key-go-on = go on
key-guess = guess
key-guess-word = guess the word
key-hint = hint
key-level = level
key-mark = mark
key-menu = menu
key-missed = missed words
key-more = more
key-move = move
key-new-board = new board
key-new-line = new line, and again to solve
key-next-field = next field
key-next-game = next game
key-no = no
key-not-there = not there
key-notebook = notebook
key-notebook-on = notebook on
key-or-click = or click: mark
key-other-level = other level
key-other-word = other word
key-play-again = play again
key-quit = quit
key-restored = tries restored
key-result = result
key-review = review
key-round-again = round again
key-rules = rules
key-run-again = new run
key-share = share
key-solve = solve
key-start = start
key-that-is-all = that is all
key-to-letters = back to letters
key-try = try
key-undo = undo
key-whole-word = whole word
key-word = word
key-yes = yes

## The web page: its frame and menu

page-title = { $screen } · lexlock
page-home-title = lexlock: Hack and Hangman, with solvers
page-tagline = Two word games, and the solvers that beat them.
page-menu = Menu
page-loading = Loading
page-working = Working
page-dealing = Dealing
page-not-found = Not found
page-no-such-page = This link leads to no page of lexlock. Part of it may be missing.
page-not-downloaded = This page could not be downloaded. Check the connection, and reload.
page-engine-not-loaded = The game engine could not be loaded; check the connection and try again.
page-engine-stopped = The game engine stopped ({ $cause }); try again.
page-unsaved = This browser’s storage is blocked or full. You can play, but games and stats last only until you leave.
page-damaged = Some stored data is damaged. It has been kept, and everything else was loaded.
page-newer = Some stored data is from a newer lexlock, and has been left as it is.
page-update = A new version is ready.
page-reload = Reload
page-hack-blurb = Find the password in a memory dump, in four tries.
page-hangman-blurb = Find the word, a letter at a time.
page-play = Play
page-categories = Categories
page-run = Run
page-daily = Daily
page-done = done
page-options = Options
page-more-games = Solvers and more games
page-hack-solver = Hack solver
page-hack-solver-blurb = Stuck at a real terminal? Get the best guess.
page-hangman-solver = Hangman solver
page-hangman-solver-blurb = The best letter for any position.
page-friend = Two players
page-friend-blurb = Set a word, then pass the phone or send a link.
page-reverse = Computer guesses
page-reverse-blurb = Think of a word and see if it finds it.
page-round = Round for a class
page-round-blurb = Each word once, from one link or QR code.
page-your-words-blurb = Play your own list, from a file or a paste.
page-your-data = Your data
page-stats = Stats
page-your-words = Your words
page-settings = Settings
page-privacy = Nothing you type leaves this device.
page-unfinished = Unfinished games
page-continue = Continue { $game }
page-discard = Discard { $game }, { $labels }
page-discarded = Discarded { $game }
page-undo = Undo
page-finished = Finished games
page-reopen = Review last { $game }
page-word-count =
    { $count ->
        [one] 1 word
       *[other] { $count } words
    }

## The web page: starting and ending a game

page-puzzle-link = Puzzle link
page-not-dealt = No game was dealt. { $cause }
page-bad-link = This link cannot be played. { $cause }
page-bad-link-help = Links are long, and some apps cut them short. Ask for it again, and copy all of it.
page-change-options = Change options
page-go-to-menu = Go to the menu
page-try-again = Try again
page-other-tab = The game went on in another tab.
page-your-guess = Your guess
page-share = Share
page-copied = Copied
page-copy-this = Copy this
page-result = Result
page-spoken-won = You won.
page-spoken-lost = You lost.
page-next-game = Next game
page-share-result = Share result
page-share-puzzle = Share puzzle
page-review = Review
page-review-guesses = Review your guesses
page-stop = { $text }.

## The web page: Hack

page-hack-opening = { $count } words. One is the password.
page-hack-opening-adversary = { $count } words. No password is fixed: leave the adversary only one.
page-hack-spoken-opening = Find the password among { $count } words: { $words }.
page-hack-spoken-opening-adversary = Corner the adversary among { $count } words: { $words }.
page-hack-adversary = No password is fixed. Each answer is true, and the worst for you.
page-choose-word = Choose a word.
page-tap-twice = Tap a word twice to enter it.
page-tap-again = tap again
page-spoken-tap-again = Selected. Tap again to enter it.
page-prompt = pick or type a word
page-prompt-touch = tap a word twice
page-enter = Enter
page-last-try = Last try!
page-show-dump = Show dump
page-show-list = Show list
page-dump = Memory dump
page-words = Words
page-trick = Bracket trick
page-trick-at = Bracket trick at { $address }
page-tricks = Bracket tricks
page-word-removed = , removed
page-word-tried = , tried, likeness { $likeness }
page-word-ruled-out = , ruled out
page-word-wins = , wins { $chance }
page-dud = dud
page-log = Log
page-log-empty = Your guesses and their likeness appear here.
page-log-entry = { $entry }: { $answer }
page-hint = Hint
page-notebook = Notebook
page-rules = Rules
page-hack-won = Unlocked. You win!
page-hack-lost = Locked out. You lose.
page-password-is = The password is { $word }
page-adversary-cornered = You left the adversary only { $word }
page-adversary-escaped = No password was fixed. One word that fits every clue is { $word }
page-primer = How to play
page-primer-goal = One of the words is the password.
page-primer-goal-adversary = No password is fixed, so rule out every word but one.
page-primer-likeness = A wrong guess tells you its { $likeness }: how many letters are right { $and } in place.
page-primer-term = likeness
page-primer-and = and
page-primer-example = If the password is MINE, the guess MEND has likeness 2, for M and N. Its E is in the wrong place.
page-primer-password = Password
page-primer-result = Likeness 2.
page-primer-reason = The E is out of place.
page-primer-tricks = Paired brackets like { $example } are free tricks: they remove a wrong word or restore your tries.
page-got-it = Got it

## The web page: Hangman

page-hangman-opening = Guess the word a letter at a time. A miss costs a life.
page-hangman-opening-book = Book rules: every letter costs a guess, right or wrong.
page-hangman-opening-adversary = No word is fixed: it dodges your letters for as long as it can.
page-hangman-opening-bank = The word’s letters are among these. A wrong one costs a life.
page-hangman-opening-pinyin = Guess the pinyin. A character appears when its syllable is complete.
page-choose-letter = Choose a letter.
page-letters = Letters
page-key-hit = , in the word
page-key-miss = , not in the word
page-blank = blank
page-space = space
page-slots = The word: { $slots }
page-slots-characters = The word: { $slots }. Characters: { $characters }
page-best-letter = Best letter
page-clue = Clue
page-clue-lead = Clue:
page-guess = Guess
page-type-letter = type a letter
page-type-word = or the whole word
page-wrong-words = Not the word: { $words }
page-hangman-won = You win!
page-hangman-lost = You lose.
page-word-is = The word is { $word }
page-adversary-dodged = No word was fixed. One that fits every answer is { $word }

## The web page: two players, and the computer guessing

page-game = Game
page-secret-password = Secret password
page-secret-password-help = 4 to 15 letters. A fair board is built around it.
page-secret-word = Secret word or phrase
page-secret-word-help = Spaces, digits and signs are shown from the start.
page-secret-clue = Clue (optional)
page-secret-clue-help = Shown only if the guesser asks.
page-secret-terms = Agree on other terms
page-play-here = Play here
page-make-link = Make a link
page-your-link = Your link
page-link = Link
page-link-help = The link holds the puzzle, and shows nothing of the word.
page-share-link = Share the link
page-reverse-intro =
    Think of a word and keep it to yourself. The computer has { $lives ->
        [0] seven lives
        [one] one life
       *[other] { $lives } lives
    } to find it.
page-reverse-shape = How many letters?
page-reverse-shape-help = For a phrase, give each word’s letters, like 3 5. In Chinese, count each syllable’s pinyin.
page-reverse-start = I have a word
page-reading-dictionary = Reading the dictionary
page-ask-word = Is your word '{ $word }'?
page-ask-letter = Does it have the letter '{ $letter }'?
page-mark-blanks = If it does, mark every blank that holds it.
page-position = Position { $number }
page-yes = Yes
page-no = No
page-misses = Misses: { $letters }
page-new-word = New word
page-computer-won = Got it! The computer wins.
page-computer-won-characters = Got it: { $word }. The computer wins.
page-computer-lost = You win! The computer gives up.
page-reveal = What was your word?
page-check = Check

## The web page: rounds and runs

page-round-intro = Hangman through a list or a category, each word once, with a score to hand in.
page-round-own-list = Bring your own list
page-round-length = How many words
page-round-usual-length = All, or 10
page-round-clues-help = Otherwise a player can ask for a clue, which the result counts as a hint.
page-round-shuffled-help = Otherwise your list is played in its own order.
page-make-link-qr = Make a link and QR code
page-qr = The link as a QR code
page-round-link-help =
    { $count ->
        [one] The link holds the round’s one word, and needs no list at the other end.
       *[other] The link holds all { $count } words of the round, and needs no list at the other end.
    }
page-round-see-words = See the words
page-go-on = Go on
page-play-missed = Play the missed words
page-copy-result = Copy the result
page-round-again = Play the round again
page-run-again = New run
page-challenge = Challenge a friend

## The web page: the player's data

page-offline-ready = Ready to play offline, with the words that you have chosen. Other languages need a connection the first time.
page-offline-downloading = Not ready to play offline yet: it is downloading.
page-offline-failed = Not ready to play offline: a download failed. It is tried again while this page is open.
page-offline-impossible = This browser does not let the page work offline.
page-persistent = Persistent storage is granted: this browser keeps your data until you clear it.
page-not-persistent = Persistent storage is not granted, so this browser may clear your data. Safari does after seven days without a visit.
page-persistence-refused = Persistent storage is not granted: the browser said no. Add the page to your home screen and ask again, or keep a backup.
page-ask-persistence = Ask the browser to keep it
page-backup-help = A backup is one file of your stats, games in progress, preferences and lists. Importing one adds to what is here.
page-export = Export a backup
page-import = Import a backup
page-import-no-room = This browser’s storage is blocked or too full for that backup. Nothing was changed.

## The web page: options, settings and stats

page-options-title = { $game } options
page-level = Level
page-level-help =
    { $level ->
        [0] Any word.
        [1] Very easy.
        [2] Easy.
       *[3] Average.
        [4] Hard.
        [5] Very hard.
    }
page-any = Any
page-by-level = By level
page-usual = Usual ({ $count })
page-mode = Mode
page-classic = Classic
page-adversary = Adversary
page-unfair = Unfair
page-hack-classic-help = Every board can be won for sure, if you choose well.
page-hack-adversary-help = No password is fixed. Only perfect play wins.
page-hack-unfair-help = The board tells you as little as it can, so luck counts.
page-hangman-classic-help = The word is chosen before you start.
page-hangman-adversary-help = The word keeps changing, but always fits the answers so far.
page-tries = Tries
page-lives = Lives
page-style = Terminal style
page-style-fallout3 = 2/6 correct
page-style-fallout4 = Likeness=2
page-style-fallout3-help = As in Fallout 3 and New Vegas.
page-style-fallout4-help = As in Fallout 4.
page-notebook-help = Strikes out the words that your clues rule out.
page-book-rules = Book rules
page-book-rules-help = Every new letter costs a guess, right or wrong.
page-category = Category
page-drawing = Drawing
page-no-drawing = none
page-language = Language
page-usual-rules = Usual rules
page-ui = Interface language
page-ui-automatic = As the browser
page-ui-help = A model wrote this translation, and no native speaker has checked it.
page-theme = Theme
page-green = Green
page-amber = Amber
page-light = Light
page-contrast = High contrast
page-animation = Animation
page-animation-help = It is always off if your device asks for reduced motion.
page-sound = Sound
page-sound-help = Keys click, and the terminal buzzes or chimes at a guess.
page-code = Play a puzzle code
page-about = About
page-about-text = lexlock is free software under MIT OR Apache-2.0. It runs wholly on this device. It is not affiliated with the makers of Fallout.
page-about-lists = A model wrote the plain English clues and filtered the lists. No native speaker has checked the other languages.
page-licences = Licences of the words and the font
page-played = Played
page-won = Won
page-streak = Streak
page-best = Best
page-first-game = Play your first game

## The web page: the solvers

page-solver-intro = Stuck at a terminal? Show it a picture of the screen, and get the guess with the best odds.
page-solver-words = Words on the screen
page-solver-words-help = Or type them, in any case; Tab completes a word. A whole pasted screen works too.
page-solve = Solve
page-example = Try an example
page-not-english = Not in English?
page-likeness-of = Likeness of { $word }
page-ask-likeness = What likeness did { $word } get?
page-it-worked = It worked
page-its-a-dud = It’s a dud
page-edit-words = Edit words
page-new-terminal = New terminal
page-advice = Advice
page-unlocked = Unlocked
page-your-pick = Your pick
page-the-password = The password
page-best-guess = Best guess
page-pick-odds = Starting with it wins { $chance } of the time.
page-candidates =
    { $count ->
        [one] 1 candidate
       *[other] { $count } candidates
    }
page-pick-help = Tried another word, saw one removed, or is one misread? Pick it.
page-tricks-on-screen =
    { $count ->
        [one] 1 bracket trick
       *[other] { $count } bracket tricks
    } on the screen
page-trick-place = { $text } at { $address }
page-tries-restored = A trick restored my tries
page-add-or-set = Add a word or set the tries
page-missed-word = A word you missed
page-add = Add
page-tries-left = Tries left
page-pattern = The word so far
page-pattern-help = Type . or _ for each blank, and a space between words.
page-wrong-letters = Wrong letters
page-lives-and-list = Lives and word list
page-unlisted = It may not be in the list
page-unlisted-help = Weighs how words are spelled too, for names and slang.
page-advice-empty = The best letter and its odds appear here as you type.
page-letter = Letter
page-in-word = In the word
page-wins = Wins
page-likeliest = Likeliest words
page-take-photo = Take a photo
page-choose-picture = Choose a picture
page-picture-help = You can drop or paste one too. It is read on this device and goes nowhere.
page-reading-picture = Reading the picture
page-sight-not-loaded = The picture reader could not be loaded. Check the connection and try again.
page-picture-marked = Your picture, with { $word } marked
page-picture-plain = Your picture
page-picture-key = The word to try has a bright frame, and bracket tricks a dotted one.
page-completions = Complete the word
page-last-terminal = Back to the last terminal
page-doubts =
    { $count ->
        [one] Check 1 thing on the screen
       *[other] Check { $count } things on the screen
    }
page-word-doubted = It may be misread
page-something-else = Something else
page-pick-chances = Beside each is the chance to win if you start with it.
page-tried-word = Tried before
page-correct-help = It got { $likeness }. Correcting that spends no try.
page-misread = Misread or mistyped?
page-right-word = The word should be
page-fix = Fix
page-edit-help = Your clues stay with their words.
page-save-words = Save the words
page-cancel-edit = Cancel
page-lives-at-start = Lives at the start
page-lives-count-down = Each wrong letter takes one.

## The web page: the player's lists

page-lists-intro = Play both games with your own list, in any language. It stays on this device.
page-lists-choose = Choose a file
page-lists-kinds = A spreadsheet, plain text, CSV, Anki, Markdown, JSON, KVTML, or a Hunspell .dic with its .aff.
page-lists-paste = Or paste the words
page-lists-read = Read the list
page-lists-reading = Reading
page-lists-one-file = Choose one list, or a .dic file together with its .aff.
page-lists-not-read = The list was not read: { $cause }.
page-lists-reader-missing = the reader could not be loaded; check the connection
page-lists-no-memory = this device ran out of memory
page-lists-file-changed = the file has changed or is gone; choose it again
page-lists-check = No words yet
page-lists-question = This list can be read in more than one way: { $cause }. Which is right?
page-lists-what-was-read = What was read
page-lists-count =
    { $count ->
        [one] Read 1 word
       *[other] Read { $count } words
    }
page-lists-first-rows = The first rows. Choose what each column is for.
page-lists-role-of = Role of column { $number }
page-lists-role =
    { $role ->
        [word] Word
        [hint] Hint
        [category] Category
        [reading] Pinyin
       *[ignored] Ignore
    }
page-lists-no-word-column = Choose Word over the column that is to be played.
page-lists-has-header = The first row names the columns
page-lists-options = Reading options
page-lists-work-it-out = Work it out
page-lists-language-help = It decides whether letters like ä and ñ count as their own.
page-lists-accents = Keep accents apart
page-lists-accents-help = Then e does not find é.
page-lists-layout = Layout
page-lists-separator = Separator
page-lists-encoding = Encoding
page-lists-name = Name
page-lists-unnamed = My list { $number }
page-lists-save = Save the list
page-lists-replace-named = Replace { $name }
page-lists-name-taken = You have a list of this name. Give another name to keep both.
page-lists-name-in-use = Another list has this name.
page-lists-cancel = Cancel
page-lists-kept = On this device
page-lists-saved = Saved { $name }.
page-lists-not-saved = Not saved: this browser’s storage is blocked or full. You can play this list until you leave or reload the page.
page-lists-words-gone = The words of this list are gone from this browser’s storage. Replace it or remove it.
page-lists-in-use = { $count }, in use
page-lists-play-hangman = Play Hangman
page-lists-play-hack = Play Hack
page-lists-no-hack = Hack cannot be played with this list. { $cause }
page-lists-view = View or change
page-lists-shown = The first { $shown } of { $count } words
page-lists-rename = Rename
page-lists-edit = Edit the words
page-lists-replace = Replace
page-lists-remove = Remove
page-lists-remove-question = Remove { $name } from this device?
page-lists-changing = Change a list
page-lists-edit-label = The words
page-lists-edit-help = One a line, with | between the columns.
