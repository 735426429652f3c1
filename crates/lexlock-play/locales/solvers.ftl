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

letter-grounds =
    { $lives ->
        [one] With 1 life left
       *[other] With { $lives } lives left
    } and this list: { $list }. { $count ->
        [0] No word of it fits, so check the pattern.
        [one] 1 word fits.
       *[other] { $count } words fit.
    }

## The solvers in a terminal

line-ask-words = Type the words or paste the whole screen, then an empty line. Or give a picture's path.
line-new-screen = That begins a new screen. End it with an empty line.
line-words-read = Words: { $words }
line-doubt = Doubt: { $doubt }
line-doubts-how = Check these against the screen. Mend with fix WRONG RIGHT, add, dud or WORD 2, and then type ok.
line-completions = { $start } may be the start of { $words }.
line-solver-how =
    Type the likeness that the guess gets, like 2. Or type:
      WORD 2     you tried another word, or correct its likeness
      dud WORD   a trick removed a word       restore    a trick gave the tries back
      add WORD   you overlooked a word        fix A B    the word A should be B
      undo       take back the last step      tries N    set the tries left
      list       rate every guess             quit
tui-ask-words = Type the words, paste the screen or give a picture's path. Then Enter, twice.
tui-commands = Or WORD 2, add WORD, fix A B, tries 3.
tui-check = check it
tui-doubts = DOUBTS
tui-doubts-how = Mend these, then type ok.
tui-lives-at-start = Lives at start
tui-lives-not-a-number = The lives are a number.
tui-pattern-how =
    Type the word so far with _ for each blank, then press Enter.
    Each wrong letter takes one of the lives, which are 7 if left empty.
key-complete = complete
key-other-completion = another

## The web page: the solvers

page-solver-intro = Stuck at a terminal? Show it a picture of the screen, and get the guess with the best odds.
page-take-photo = Take a photo
page-choose-picture = Choose a picture
page-picture-help = You can drop or paste one too. It is read on this device and goes nowhere.
page-reading-picture = Reading the picture
page-sight-not-loaded = The picture reader could not be loaded. Check the connection and try again.
page-picture-marked = Your picture, with { $word } marked
page-picture-plain = Your picture
page-picture-key = The word to try has a bright frame, and bracket tricks a dotted one.
page-completions = Complete the word
page-solver-words-help = Or type them, in any case; Tab completes a word. A whole pasted screen works too.
page-last-terminal = Back to the last terminal
page-doubts =
    { $count ->
        [one] Check 1 thing on the screen
       *[other] Check { $count } things on the screen
    }
page-word-doubted = It may be misread
page-something-else = Something else
page-pick-help = Tried another word, saw one removed, or is one misread? Pick it.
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
page-pattern-help = Type . or _ for each blank, and a space between words.
