### Persian. A model wrote this translation, and no native speaker has checked it.

## This language

locale-name = فارسی
locale-direction = rtl

## Joining

sentences = { $first } { $second }
lines =
    { $first }
    { $second }
both = { $first } و { $second }
and-more = { $words } و { $count } مورد دیگر
about = حدود { $chance }

## Names

hack = هک
hangman = حدس واژه
level-name =
    { $level ->
        [1] خیلی آسان
        [2] آسان
       *[3] متوسط
        [4] سخت
        [5] خیلی سخت
    }
list-built-in =
    { $language ->
        [en] انگلیسی
        [fa] فارسی
        [zh] چینی
       *[other] { $name }
    }
list-idioms = اصطلاحات چینی
drawing-gallows = چوبهٔ دار
drawing-snowman = آدم‌برفی
drawing-flower = گل
category = دسته: { $name }
all-categories = همهٔ واژه‌ها
label-round = دور
label-run = ماراتن
list-named = { $name }
list-own = فهرست شما
label-adversary = حریف
label-unfair = نامنصفانه
label-book = قواعد کتابی
label-daily = روزانه { $date }
label-secret = دونفره
label-link = از لینک
label-level = سطح { $level } · { $name }
tries-left = { $count } تلاش مانده
lives-left = { $count } جان مانده
guesses-left = { $count } حدس مانده
summary = { $game }، { $state }
summary-won = برد
summary-lost = باخت
summary-reverse = رایانه واژهٔ شما را حدس می‌زند

## Lists, codes and saved games

not-downloaded = واژه‌ها دانلود نشد؛ اتصال را بررسی کنید و دوباره امتحان کنید.
not-a-language = برچسب زبان «{ $tag }» معتبر نیست؛ چیزی مثل en یا de یا tr یا pt-BR بنویسید.
not-a-level = سطح «{ $text }» وجود ندارد؛ عددی از 1 تا 5 بنویسید.
not-understood = این ورودی مفهوم نبود.
no-categories = این فهرست دسته‌ای ندارد.
no-such-category = دسته‌ای به نام «{ $name }» نیست. دسته‌های موجود: { $others }.
list-not-built-in = برای «{ $language }» فهرست آماده‌ای نیست. فهرست‌های موجود: { $others }.
    .terminal = با --dict یک فهرست بدهید.
list-gone = فهرست این بازی، { $list }، دیگر وجود ندارد.
code-character = این کد معما نیست: هیچ کدی «{ $character }» ندارد.
code-typo = این کد غلط تایپی دارد یا ناقص است.
code-newer = این کد با نسخهٔ تازه‌تری از lexlock ساخته شده؛ برای بازی، برنامه را به‌روز کنید.
code-invalid = در این کد معمای معتبری نیست.
code-round = این کد یک دور است، نه یک معما.
save-newer = این بازی را نمی‌شود ادامه داد: با نسخهٔ تازه‌تری از lexlock ذخیره شده است.
save-damaged = این بازی را نمی‌شود ادامه داد: خراب شده است.
bot-code-or-game = درخواست باید یا `code` داشته باشد، برای شروع معما، یا `game`، برای ادامهٔ آن.
bot-daily = در لینک روزانه معمایی نیست؛ کد آن را با `lexlock daily hack --json` بگیرید.
bot-series = این یک دور یا ماراتن است؛ ربات هر بار فقط یک معما بازی می‌کند.
bot-state = { $summary }.

## Words and boards. The first four end other messages.

word-no-letters = هیچ حرفی ندارد
word-control = نویسهٔ کنترلی دارد
word-garbled = بایت‌هایی دارد که متن معتبر نیستند
word-too-long = از { $most } نویسه بلندتر است
no-words-given = هیچ واژه‌ای داده نشده است.
too-many-words = واژه‌ها بیش از { $most } تاست.
not-a-word = «{ $word }» واژه نیست: { $cause }.
not-letters = در «{ $word }» چیزی جز حرف هست؛ غلط تایپی است؟
word-has-letters = واژهٔ { $word } دارای { $count } حرف است
odd-length = { $words }، ولی بقیهٔ واژه‌ها { $usual } حرف دارند؛ غلط تایپی است؟
mixed-lengths = بیشتر واژه‌ها { $usual } حرف دارند، ولی نه همه؛ جایی غلط تایپی هست؟
same-letters = حروف { $first } و { $second } یکی است، مگر اینکه حروف نشانه‌دار جدا حساب شوند.
    .terminal = گزینهٔ --keep-accents را اضافه کنید.
not-on-board = واژهٔ { $word } در جدول نیست.
not-on-board-near = واژهٔ { $word } در جدول نیست؛ منظورتان { $near } بود؟
not-playable = هر بازی 2 تا 20 واژهٔ متفاوت با حداکثر 15 حرف، و 1 تا 99 تلاش دارد.

## Dealing

ask-secret = یک نفر واژه یا عبارتی می‌نویسد که پنهان می‌ماند. بعد نوبت نفر دیگر است.
ask-shape = واژه‌ای در نظر بگیرید. چند حرف دارد؟ برای دو واژه، مثلاً بنویسید 3 5.
ask-idiom-shape = اصطلاحی در نظر بگیرید. پین‌یینِ هر هجا چند حرف دارد؟ مثلاً 2 3 2 2.
secret-length = واژهٔ پنهان { $has } حرف دارد، نه { $asked }.
secret-off-board = با این واژهٔ پنهان نمی‌شود بازی کرد. { $cause }
secret-unplayable = با این واژهٔ پنهان نمی‌شود بازی کرد: { $cause }.
hint-cut = سرنخ به { $most } نویسه کوتاه شد.
hint-blanked = واژهٔ پنهان در سرنخ آمده، پس سرنخ این‌طور نشان داده می‌شود: { $shown }
hint-gives-away = سرنخ، واژهٔ پنهان را لو می‌دهد.
deal-needs-a-player = در این بازی یک نفر باید واژه را در نظر بگیرد.
    .terminal = برای فرستادن واژهٔ خودتان، به جای --reverse یا --ask-secret از --secret استفاده کنید.
deal-out-of-range = جدولی که بازی می‌چیند 5 تا 20 واژهٔ 4 تا 15 حرفی، و 1 تا 99 تلاش دارد.
deal-overlap = جدولی با هم‌پوشانی { $asked } پیدا نشد؛ بیشترین مقدار در دسترس { $most } است.
given-overlap = هم‌پوشانی این واژه‌ها { $has } است، نه { $asked }.
deal-too-few =
    این فهرست { $has ->
        [0] هیچ واژهٔ { $length } حرفی ندارد
       *[other] فقط { $has } واژهٔ { $length } حرفی دارد
    }، و هر جدول { $needed } واژه می‌خواهد.
deal-too-few-of-any =
    این فهرست { $has ->
        [0] هیچ واژهٔ 4 تا 15 حرفی ندارد
       *[other] از هر طول، بین 4 تا 15 حرف، حداکثر { $has } واژه دارد
    }، و هر جدول { $needed } واژهٔ هم‌طول می‌خواهد.
deal-too-few-different = در این فهرست واژه‌هایی که فرقشان بیش از نشانه‌های حروف باشد کم است: هر جدول { $needed } واژه می‌خواهد.
deal-unfair-tries = با فقط { $tries } تلاش نمی‌شود جدول منصفانه‌ای چید.
    .terminal = مقدار --tries را بیشتر کنید، یا با --unfair جدولی بگیرید که بردش قطعی نیست.
    .page = در گزینه‌ها «تلاش‌ها» را بیشتر کنید، یا حالت «نامنصفانه» را انتخاب کنید.
deal-unfair-count = جدول منصفانه‌ای با { $count } واژه پیدا نشد.
    .terminal = مقدار --count را کمتر کنید، یا با --unfair جدولی بگیرید که بردش قطعی نیست.
deal-unfair-list = با این واژه‌ها جدول منصفانه‌ای پیدا نشد.
    .terminal = با --unfair جدولی می‌گیرید که بردش قطعی نیست.
    .page = در گزینه‌ها فهرستی دیگر یا حالت «نامنصفانه» را انتخاب کنید.
deal-not-unfair = جدول نامنصفانه‌ای پیدا نشد: بهترین نقشه همیشه می‌برد.
deal-level-out-of-reach = سطح { $level } اینجا شدنی نیست، پس نزدیک‌ترین جدول منصفانه چیده شد: شانس برد با بازی سرسری { $careless } است.
deal-nearest-size = نزدیک‌ترین چیزی که این فهرست دارد { $count } واژهٔ { $length } حرفی است.
lives-out-of-range = هر بازی 1 تا { $most } جان دارد.
no-words = این فهرست هیچ واژه‌ای ندارد.
no-words-of-length = این فهرست هیچ واژهٔ { $length } حرفی ندارد.
no-book-words = قواعد کتابی واژه‌ای با حداکثر { $lives } حرف متفاوت می‌خواهد، و این فهرست چنین واژه‌ای ندارد.
no-book-words-of-length = قواعد کتابی واژه‌ای با حداکثر { $lives } حرف متفاوت می‌خواهد، و هیچ واژهٔ { $length } حرفیِ این فهرست چنین نیست.
no-daily = واژه‌های این فهرست برای معمای روزانه کم است.
unfair-board = این جدول نامنصفانه است: بهترین نقشه از { $words } رمز { $wins } تا را پیدا می‌کند ({ $chance }).
unfair-adversary = حریف یکی از بقیه را برمی‌دارد.
unwinnable-word = حرف‌های متفاوت این واژه از تعداد حدس‌ها بیشتر است.
adversary-without-list = حریف واژه‌اش را عوض نمی‌کند. { $cause }
replay = این معما را قبلاً تمام کرده‌اید، پس این بازی تکراری است و حساب نمی‌شود.

## Playing Hack

game-over = بازی تمام شده است.
likeness = { $likeness }/{ $length } درست
hack-empty-guess = یکی از واژه‌های جدول را بنویسید.
hack-repeated = قبلاً { $word } را امتحان کرده‌اید.
hack-removed = واژهٔ { $word } پوچ بود و حذف شد.
hack-nothing-there = آنجا چیزی برای انتخاب نیست.
log-accepted = رمز پذیرفته شد.
log-denied = رد شد. { $likeness }/{ $length } درست.
log-denied-fallout4 = رد شد. شباهت={ $likeness }
log-dud-removed = پوچ حذف شد: { $word }.
log-tries-restored = تلاش‌ها برگشت.
log-no-effect = پوچی نمانده است.
hack-won = با { $tries } تلاش بردید.
hack-lost = باختید. رمز { $word } بود.
hack-lost-adversary = باختید. حریف رمز ثابتی نداشت، ولی { $word } با همهٔ سرنخ‌ها می‌خواند.

## Playing Hangman

right-letter =
    { $count ->
        [1] بله، «{ $letter }» در واژه هست.
       *[other] بله، «{ $letter }» در واژه { $count } بار آمده است.
    }
wrong-letter = نه، «{ $letter }» در واژه نیست.
right-word = بله، خودش است.
wrong-word = نه، جواب «{ $word }» نیست.
hangman-repeated = قبلاً «{ $guess }» را امتحان کرده‌اید.
hangman-not-a-letter = این حرف نیست.
hangman-other-script = حرف «{ $letter }» از الفبای دیگری است، پس حساب نمی‌شود.
hangman-not-offered = حرف «{ $letter }» بین حروف پیشنهادی نیست، پس حساب نمی‌شود.
hangman-contradicts = واژهٔ «{ $word }» با آنچه از «{ $letter }» می‌دانید نمی‌خواند، پس حساب نمی‌شود.
hangman-letters-only = در قواعد کتابی هر بار فقط یک حرف حدس می‌زنید.
hangman-wrong-length = یک حرف بنویسید، یا کل واژهٔ { $count } حرفی را.
letter-hint =
    حرف «{ $letter }» را امتحان کنید. { $count ->
        [0] هیچ واژه‌ای از فهرست نمی‌خواند، پس مبنا املای واژه‌هاست
       *[other] { $count } واژه ممکن است
    }؛ شانس برد { $chance } است.
no-hint = برای کمک، فهرست واژه لازم است و فهرستی نیست.
    .terminal = با --dict یک فهرست بدهید.
clue = سرنخ: { $text }
no-clue = این واژه سرنخی ندارد.
no-clue-adversary = حریف هنوز واژه‌ای ندارد که سرنخش را بدهد.
hangman-won = با { $misses } خطا بردید! جواب { $word } بود.
hangman-lost = باختید. جواب { $word } بود.

## The computer guesses

reverse-bad-shape = تعداد حروف واژه را بنویسید، مثلاً 6، یا برای دو واژه 3 5.
reverse-no-question = پرسشی نیست که به آن پاسخ بدهید.
reverse-not-a-blank = جایگاه { $position } خالی نیست.
reverse-not-positions = جایگاه‌های حرف را بنویسید، مثلاً 2 5، یا اگر در واژه نیست n را بزنید.
reverse-not-yes-or-no = برای بله y و برای نه n را بزنید.
taken-back = پس گرفته شد.
nothing-to-undo = چیزی برای پس گرفتن نیست.
reveal-not-a-word = این واژه نیست: { $cause }.
no-slips = همهٔ پاسخ‌ها با واژه‌تان می‌خواند.
slip-letter = گفتید «{ $letter }» { $said }، ولی { $truth }.
slip-said-yes = به «{ $word }» بله گفتید.
slip-said-no = به «{ $word }» نه گفتید.
slip-length = واژهٔ «{ $word }» دارای { $has } جایگاه است، ولی شما گفتید { $said }.
places = در جایگاه { $positions } است
places-none = در واژه نیست

## After a game

meaning = { $word }: { $text }
share =
    lexlock { $title } { $date }: { $result }{ $hints ->
        [0] { "" }
       *[other] ، { $hints } کمک
    }
    { $marks }
share-title = { $game } ({ $list })
share-lost = باخت
share-hack-won = برد با { $tries } تلاش
share-hangman-won = برد با { $misses } خطا
share-replay = (تکراری)
review-hack = { $word } { $likeness }/{ $length }: { $text }
review-password =
    { $before ->
        [1] رمز، و تنها واژه‌ای که با سرنخ‌هایتان می‌خواند.
       *[other] رمز، یکی از { $before } واژه‌ای که با سرنخ‌هایتان می‌خواند.
    }
review-hack-wasted =
    { $before ->
        [1] هدر رفت. سرنخ‌ها ردش کرده بودند و فقط یک واژهٔ ممکن مانده بود.
       *[other] هدر رفت. سرنخ‌ها ردش کرده بودند و بعد از آن هم همان { $before } واژه ماند.
    }
review-hack-narrowed = از { $before } واژهٔ ممکن { $after } تا ماند.
review-hack-missed = با { $word } وارد می‌شدید.
review-hack-risky = پرخطر: شانستان { $chance } شد، ولی با { $word } ورودتان قطعی بود.
review-hack-better = واژهٔ { $word } بهتر بود: شانس ورود { $best } در برابر { $chance }.
review-hack-luck = کار به شانس کشیده بود: شانس هیچ واژه‌ای از { $chance } این واژه بیشتر نبود.
review-safe = امن: از آنجا با بهترین بازی، باخت ممکن نبود.
review-hangman = { $guess }: { $text }
review-right-word = خودِ جواب.
review-unlisted-hit = درست. هیچ واژه‌ای از فهرست نمی‌خواند، پس نمی‌شود آن را سنجید.
review-unlisted-miss = خطا. هیچ واژه‌ای از فهرست نمی‌خواند، پس نمی‌شود آن را سنجید.
review-wasted-word = هدر رفت. بین واژه‌های ممکنِ فهرست نبود.
review-wasted-letter =
    { $before ->
        [1] هدر رفت. فقط یک واژهٔ ممکن مانده بود که این حرف را ندارد.
        [2] هدر رفت. هیچ‌کدام از دو واژهٔ ممکن این حرف را ندارد.
       *[other] هدر رفت. هیچ‌کدام از { $before } واژهٔ ممکن این حرف را ندارد.
    }
review-nearly-wasted = تقریباً هدر رفت. از { $before } واژهٔ ممکن فقط { $having } واژه این حرف را دارد.
review-hit =
    { $before ->
        [1] درست، در تنها واژهٔ ممکن.
       *[other] درست؛ از { $before } واژهٔ ممکن { $after } تا ماند.
    }
review-miss = خطا؛ از { $before } واژهٔ ممکن { $after } تا ماند.
review-letter-risky = پرخطر: شانستان { $chance } شد، ولی با «{ $letter }» بردتان قطعی بود.
review-letter-better = حرف «{ $letter }» بهتر بود: شانس برد { $best } در برابر { $chance }.
review-letter-fine = هیچ حرفی بهتر نبود؛ شانس برد { $chance }.
stats-level = { $level } { $name }
stats-won = برد: { $share }؛ { $hinted } بازی با کمک.
stats-safe = بدون خطر بی‌جا: { $kept } از { $games } بازی.
stats-own-lists = فهرست شما
stats-others = بدون سطح
stats-best-run = رکورد ماراتن: { $best } امتیاز.
stats-by-guesses = بردها بر حسب تعداد حدس
stats-by-misses = بردها بر حسب تعداد خطا

## Rounds

round-heading = واژهٔ { $number } از { $words }
round-standing = تا اینجا { $found } درست
round-score =
    از { $words } واژه { $found } تا پیدا شد{ $hints ->
        [0] { "" }
       *[other] ، با { $hints } کمک
    }.
round-over = پایان دور
round-missed = جامانده‌ها:
round-retry = (فقط جامانده‌ها)
round-untitled = دور lexlock
round-titled = دور lexlock، { $title }
round-share =
    { $title }: { $score }
    { $marks }
round-share-missed = جامانده‌ها: { $words }
round-words = واژه‌ها
round-all-words = همه
round-lives = جان‌ها
round-clues = سرنخ از ابتدا
round-shuffled = ترتیب تصادفی
round-needs-a-list = دور واژه‌هایش را خودش می‌چیند، پس با واژهٔ پنهان، حریف یا حدس رایانه جمع نمی‌شود.
round-too-many = هر دور حداکثر { $most } واژه دارد، و این یکی { $words } واژه می‌شد.
    .terminal = تعداد را با -n تعیین کنید.
    .page = واژه‌های کمتری انتخاب کنید.
round-too-long = این { $words } واژه و سرنخ‌هایشان در کد یا لینک، که حداکثر { $most } نویسه دارد، جا نمی‌شوند. واژه‌ها را کمتر یا سرنخ‌ها را کوتاه‌تر کنید.
round-gives-away = سرنخ این واژه‌ها آن‌ها را لو می‌دهد: { $words }.
round-dealt = دوری با { $count } واژه: { $words }
round-without-page = این کد QR حاوی کد دور است، برای `lexlock play` یا کادر کد در سایت. با --page URL حاوی لینک می‌شود.
qr-too-long = کد QR ساخته نشد: با احتساب نشانی حداکثر { $most } نویسه جا دارد، و این { $has } نویسه است. کد یا لینک همچنان کار می‌کند. دور کوتاه‌تر کد QR هم دارد.
qr-needs-room = کد QR پنجره‌ای با { $columns } ستون و { $rows } سطر می‌خواهد. پنجره را بزرگ‌تر یا متن را کوچک‌تر کنید.
series-not-now = در این مرحله از بازی نمی‌شود این کار را کرد.

## Runs. A place has to fit 78 columns.

run-terminal = ترمینال { $number }
run-word = واژهٔ { $number }
run-standing = امتیاز { $score } · باخت { $losses } از { $most }
run-points-hack =
    در سطح { $level }، { $spare ->
        [0] با آخرین تلاش
       *[other] با { $spare } تلاش باقی‌مانده
    }، { $points } امتیاز گرفتید.
run-points-hangman = در سطح { $level }، با { $spare } جان باقی‌مانده، { $points } امتیاز گرفتید.
run-points-less = بابت کمک { $percent }% کم شد.
run-loss =
    { $left ->
        [0] این سومین باخت بود.
       *[other] با { $left } باخت دیگر ماراتن تمام می‌شود.
    }
run-over = پایان ماراتن
run-score = ماراتن تمام شد: { $score } امتیاز، با { $won } برد.
run-new-best = رکورد خودتان را شکستید!
run-best = رکورد شما { $best } است.
run-share = ماراتن { $game } در lexlock: امتیاز { $score } { $marks }
run-challenge =
    { $result }
    می‌توانی رکوردم را بزنی؟ { $way }
run-place =
    { $place ->
       *[1] اتاق نگهبانی. حصار بیرونی با این ترمینال باز می‌شود.
        [2] غذاخوری. این ترمینال نگهبان دستگاه خوراکی است.
        [3] اتاق پست. این ترمینال نگهبان نامه‌های نرسیده است.
        [4] خوابگاه. این ترمینال نگهبان کمدهاست.
        [5] درمانگاه. این ترمینال نگهبان یادداشت‌های دکتر است.
        [6] کارگاه. این ترمینال نگهبان رباتی خفته است.
        [7] تلمبه‌خانه. این ترمینال نگهبان دریچه‌های آب است.
        [8] اتاق بی‌سیم. این ترمینال نگهبان تنها فرکانس ایستگاه است.
        [9] بایگانی. این ترمینال نگهبان نقشه‌های ایستگاه است.
        [10] موتورخانه. این ترمینال نگهبان کلید اصلی برق است.
        [11] انبار بذر. این ترمینال نگهبان ده هزار کشو است.
        [12] دفتر خانم رئیس. این ترمینال نگهبان دفترچهٔ خاطرات اوست.
        [13] هوابند. این ترمینال نگهبان دری است که دستگیره ندارد.
        [14] آسانسور. این ترمینال نگهبان دکمه‌ای است که شماره ندارد.
        [15] آخرین ایست بازرسی. این ترمینال نگهبان فهرست کارکنان است.
        [16] باغ میوه. این ترمینال نگهبان دروازه است، و با شما می‌جنگد.
        [17] دریاچه. این ترمینال نگهبان قایق است، و با شما می‌جنگد.
        [18] دهکده. این ترمینال نگهبان مهمان‌خانه است، و با شما می‌جنگد.
    }
run-found =
    { $place ->
       *[1] حصار کنار می‌رود. آخرین خط دفتر نگهبانی: 41 نفر پایین رفتند، کسی بالا نیامد.
        [2] فنرها با هم می‌چرخند. یادداشتی آن تو چسبیده: «رفتیم پایین. به گربه غذا بدهید.»
        [3] یک کیسه نامه، همه به نشانی همین ایستگاه، و همه به تاریخ بهار آینده.
        [4] چهل‌ویک تخت، همه مرتب. یکی هنوز گرم است و رویش موی گربه ریخته.
        [5] در صفحهٔ آخر نوشته: «کارکنان کاملاً سالم‌اند. و به‌طرز مشکوکی سرحال.»
        [6] بیدار می‌شود، گوشه‌ای را جارو می‌زند و با جارو پله‌های رو به پایین را نشان می‌دهد.
        [7] آب راه‌پله فرو می‌نشیند. رد پنجه‌هایی کوچک و خیس پیش پایتان ادامه دارد.
        [8] خش‌خش، و بعد صدایی از اعماق: «کسی آن بالاست؟ چای بیاورید.»
        [9] نقشه‌ها پنج طبقه دارند. کسی با مداد طبقهٔ ششمی کشیده، و یک لبخند.
        [10] چراغ‌ها طبقه به طبقه روشن می‌شوند. تقریباً همهٔ برق به پایین می‌رود.
        [11] همهٔ کشوها خالی‌اند و روی هر برچسب یک چیز اضافه شده: «کاشته شد.»
        [12] «به دفتر مرکزی گفتم از اسفند تعطیل کرده‌ایم. هیچ‌کس نیامده سر بزند.»
        [13] در با آهی باز می‌شود. هوای پشتش گرم است و بوی چمن تازه‌چیده می‌دهد.
        [14] یک دقیقهٔ تمام پایین می‌روید. جایی آن پایین، کسی ناشیانه پیانو می‌زند.
        [15] چهل‌ویک نام، بعد دوازده نام دیگر با مدادشمعی. و بعد یک خط خالی، برای شما.
        [16] درختان سیب، زیر آسمانی نقاشی‌شده. کسی روی نردبان با دست، راه را نشان می‌دهد.
        [17] با قایق به آن سو می‌روید و گربه‌ای از دماغه می‌پاید. پایین‌تر هم خبرهایی هست.
        [18] برایتان صندلی نگه داشته‌اند. لابه‌لای حرف‌ها می‌گویند سرداب هم ترمینالی دارد.
    }

## The Hack solver

not-a-clue = ورودی «{ $text }» سرنخی به شکل MEND=2 نیست.
not-a-likeness = ورودی «{ $text }» شباهت نیست؛ آن را به شکل 2 یا 2/7 یا Likeness=2 بنویسید.
likeness-out-of-range = شباهت { $likeness } برای واژه‌های { $length } حرفی ممکن نیست.
likeness-without-word = واژه‌ای را که «{ $likeness }» گرفت هم بنویسید، مثلاً MEND 2.
tries = { $tries } تلاش
solver-summary = { $words } واژه{ $clues }: مانده { $candidates } نامزد و { tries } ({ $basis }).
basis-exact = دقیق
basis-inexact = غیردقیق
basis-estimate = تخمینی و غیردقیق
basis-spelling = تخمین کلی، فقط از روی املا
advice-no-tries = تلاشی نمانده است.
advice-password = رمز { $word } است.
advice-sure = واژهٔ { $word } را حدس بزنید. برد قطعی است: هر { $all } نامزد را می‌شود با { tries } پیدا کرد.
advice-best = واژهٔ { $word } را حدس بزنید. برد قطعی نیست: بهترین نقشه با { tries } از { $all } نامزد { $wins } تا را پیدا می‌کند ({ $chance }).
advice-best-seen = واژهٔ { $word } را حدس بزنید. غیردقیق: بهترین نقشهٔ بررسی‌شده با { tries } از { $all } نامزد { $wins } تا را پیدا می‌کند ({ $chance }).
advice-probe = واژهٔ { $word } رمز نیست، ولی شباهتش نامزدها را بهتر از همه جدا می‌کند.
advice-probe-beats = واژهٔ { $word } رمز نیست، ولی شباهتش نامزدها را بهتر از همه جدا می‌کند: با حدس یک نامزد فقط { $rival } تا پیدا می‌شود.
outcome = اگر { $likeness }/{ $length } شد: { $words }
outcome-in = وارد شده‌اید
outcome-candidates = نامزدها: { $words }
ranking = برد در { $wins } از { $all }: { $words }
ranking-at-least = برد در دست‌کم { $wins } از { $all }: { $words }
contradiction = هیچ واژه‌ای با همهٔ سرنخ‌ها نمی‌خواند.
contradiction-all-tried = همهٔ واژه‌ها امتحان یا حذف شده‌اند، پس شاید واژه‌ای از فهرست جا افتاده باشد.
contradiction-without = بدون { $clues }، رمز می‌تواند { $words } باشد.
contradiction-dud = رمز می‌تواند { $words } باشد، اگر واقعاً پوچ نبوده.
contradiction-tips = شباهت یعنی تعداد جایگاه‌هایی که حرف یکسان دارند، نه تعداد حروف مشترک. شاید هم واژه‌ای غلط تایپ شده یا جا افتاده باشد.
doubt-gap = نشانی‌ها بعد از { $address } پرش دارند، پس شاید سطرهایی با واژه‌هایشان جا افتاده باشد.
doubt-strays = از { $text } صرف‌نظر شد: واژه‌ها { $length } حرفی‌اند، پس شاید غلط تایپی باشد.

## The Hack solver: doubts. The last four are labels for the player's answers to them.

screen-no-addresses = انگار این صفحه بدون نشانی‌هایش کپی شده. نشانی‌ها را هم (مثل 0xF5C0) کپی کنید، یا واژه‌ها را بنویسید.
basis-doubtful = اگر همه درست خوانده شده باشد
advice-doubtful =
    { $count ->
        [1] واژهٔ { $word } را حدس بزنید، تنها واژه‌ای که با متن خوانده‌شده جور است.
       *[other] واژهٔ { $word } را حدس بزنید، بهترین واژه بر پایهٔ متن خوانده‌شده.
    } تا تردیدها بررسی نشوند، تضمینی نیست.
ranking-as-read = طبق متن خوانده‌شده، برد در { $wins } از { $all }: { $words }
doubt-part-of-dump = سطرها ({ $rows }) دو ستون کامل نمی‌سازند، پس شاید واژه‌هایی جا افتاده باشد.
doubt-damaged-row = سطر { $address } دقیقاً 12 نویسه نیست، پس شاید واژه‌ای جا افتاده باشد.
doubt-misread = به جای { $seen } واژهٔ { $word } فرض شد.
doubt-repeated = واژهٔ { $word } دو بار آمده، پس شاید یکی اشتباه خوانده شده باشد.
doubt-misread-guess = در گزارش، به جای { $seen } واژهٔ { $word } فرض شد.
doubt-unknown-guess = واژهٔ { $word } در گزارش هست، ولی بین واژه‌ها نیست.
doubt-no-likeness = شباهت { $word } خوانده نشد.
doubt-unread-line = خط «{ $line }» مفهوم نبود.
doubt-tries = تعداد تلاش‌های مانده روشن نیست؛ { $count } فرض شد.
doubt-remarks = از توضیح «{ $text }» صرف‌نظر شد.
doubt-word = شاید { $word } در اصل { $other } باشد.
doubt-maybe-no-word = شاید { $word } واژه نباشد.
doubt-missed-word = شاید واژه‌ای شبیه { $word } جا افتاده باشد.
doubt-word-length = طول واژه‌ها روشن نیست.
doubt-cut-off = بخشی از صفحه پوشیده یا بریده است، پس شاید واژه‌هایی جا افتاده باشد.
doubt-clue = شاید سرنخ { $clue } در اصل { $other } باشد.
doubt-missing-clues = بیش از آنچه در گزارش آمده تلاش مصرف شده، پس شاید سرنخ‌هایی جا افتاده باشد.
doubt-it-is = درستش { $text } است
doubt-no-word = چنین واژه‌ای نیست
doubt-add = افزودن { $word }
doubt-checked = بررسی شد

## The Hack solver: tricks, and what a note changed

tricks-not-needed = سراغ ترفندهای پرانتز نروید: لازمشان ندارید، و شاید واژه‌ای را حذف کنند که در نقشه به کار می‌آید.
tricks-later = ترفندهای پرانتز را برای وقتی نگه دارید که یک تلاش مانده، چون شاید تلاش‌ها را برگردانند.
tricks-before-last-try = ترفندهای پرانتز را همین حالا، پیش از تلاش آخر، بزنید: شاید تلاش‌ها را برگردانند.
tricks-now = ترفندهای پرانتز را همین حالا بزنید: تلاش‌ها یک بار برگشته، پس دیگر فقط واژه حذف می‌کنند.
fix-needs-two-words = اول واژهٔ غلط و بعد واژهٔ درست را بنویسید، مثلاً fix FLARE FLAME.
noted-clue = ثبت شد: { $word } شباهت { $likeness } گرفت.
noted-correction = اصلاح شد: { $word } شباهت { $likeness } گرفت. تلاشی مصرف نشد.
noted-dud = ثبت شد: { $word } حذف شده است.
noted-tries = ثبت شد: { $count } تلاش مانده است.
noted-words = واژه‌ها تغییر کرد: حالا { $count } واژه هست.
noted-checked = بررسی ثبت شد.
noted-undo = گام آخر پس گرفته شد.

## The Hack solver: pictures

picture-no-terminal = در تصویر ترمینالی پیدا نشد. از کل صفحه با نشانی‌هایش، واضح و از روبه‌رو عکس بگیرید.
picture-no-words = ترمینال در تصویر هست، ولی هیچ‌کدام از واژه‌هایش خوانا نیست.
picture-too-many-pixels = تصویر از حد مجاز { $most } مگاپیکسل بزرگ‌تر است.
picture-too-large = فایل تصویر از حد مجاز { $most } مگابایت بزرگ‌تر است.
picture-heic = تصویر HEIC خوانده نمی‌شود. عکس را با قالب JPEG ذخیره کنید؛ در آیفون، در بخش Camera و سپس Formats، گزینهٔ Most Compatible را بزنید.
picture-unknown-format = این فایل تصویر JPEG یا PNG یا WebP یا BMP نیست.
picture-damaged = فایل تصویر خراب یا ناقص است.

## The Hangman solver

pattern-empty = الگو خالی است؛ چیزی مثل _a__ بنویسید، با _ برای هر جای خالی.
pattern-unreadable = الگو یا حروف غلط خوانده نمی‌شود: { $cause }.
pattern-not-a-letter = بین حروف غلط «{ $text }» آمده، که حرف نیست.
pattern-finished = الگو جای خالی ندارد، پس واژه پیدا شده است.
pattern-contradiction = حرف «{ $letter }» در الگو هست، پس نمی‌تواند جزو حروف غلط هم باشد.
pattern-no-lives = جانی نمانده، پس بازی را باخته‌اید؛ اگر بازی ادامه دارد، تعداد جان‌های مانده را بدهید.
no-letters-left = همهٔ حروف این فهرست امتحان شده است.
letter-summary =
    { $lives } جان؛ { $count ->
        [0] هیچ واژه‌ای از فهرست نمی‌خواند: الگو را بررسی کنید
       *[other] { $count } واژهٔ ممکن
    }
letter-advice = حرف «{ $letter }» را حدس بزنید. شانس برد { $chance } است ({ $basis }).
letter-grounds =
    با { $lives } جان باقی‌مانده و این فهرست: { $list }. { $count ->
        [0] هیچ واژه‌ای از آن نمی‌خواند، پس الگو را بررسی کنید.
       *[other] با این الگو { $count } واژه ممکن است.
    }

## How a list was read

reading-format = قالب: { $format }. کدگذاری: { $encoding }.
reading-format-guessed = قالب: { $format }. کدگذاری: { $encoding } (حدسی).
    .terminal = اگر واژه‌ها به‌هم‌ریخته‌اند، --encoding را تعیین کنید.
    .page = اگر واژه‌ها به‌هم‌ریخته‌اند، زبان یا کدگذاری را در گزینه‌های خواندن انتخاب کنید.
reading-source =
    { $role ->
       *[word] واژه‌ها از { $columns } خوانده شد.
        [hint] سرنخ‌ها از { $columns } خوانده شد.
        [category] دسته‌ها از { $columns } خوانده شد.
        [reading] پین‌یین از { $columns } خوانده شد.
    }
reading-column = ستون { $number }
reading-column-named = ستون { $number } ({ $name })
reading-listed = { $first }، { $second }
reading-example = مثلاً «{ $word }» در بازی می‌آید.
reading-example-hint = مثلاً سرنخ «{ $word }» این است: «{ $hint }».
reading-title = عنوان «{ $text }» کنار گذاشته شد.
reading-header = سرستون «{ $text }» کنار گذاشته شد.
reading-unsure-header = سطر اول، «{ $text }»، هم در بازی می‌آید.
    .terminal = اگر سرستون است، --header yes را بدهید.
reading-hints = { $count } واژه سرنخ دارد.
reading-categories = { $count } دسته: { $names }.
reading-category = { $name } ({ $count })
reading-pinyin = در حدس واژه، واژه‌های چینی با پین‌یین بازی می‌شوند.
reading-dictionary = این یک واژه‌نامه است، پس واژه‌های توهین‌آمیزش در بازی نمی‌آید.
reading-skipped = از { $count } مورد صرف‌نظر شد ({ $reason }): { $examples }.
reading-place = «{ $text }» در خط { $line }
reading-reason =
    { $reason ->
        [duplicate] تکراری
        [possessive] صورت ملکی در واژه‌نامه
        [no_letters] بدون حرف
        [control_characters] نویسه‌های کنترلی
        [invalid_bytes] بایت‌های نامعتبر در این کدگذاری
        [too_long] بلندتر از یک واژه یا عبارت
        [missing_word] سطر بدون واژه
        [not_a_word] طبق واژه‌نامه، واژهٔ مستقل نیست
        [heading] عنوان یا جمع کل
       *[prose] متن اطراف فهرست
    }

## Why a list was not read. Each is a clause that follows the list's name.

reading-failed = خواندنش ممکن نشد ({ $detail })
reading-too-large = از حد مجاز { $megabytes } مبی‌بایت بزرگ‌تر است
reading-line-too-long = خط { $line } از حد مجاز { $megabytes } مبی‌بایت بلندتر است
reading-too-many-cells = بیش از حد مجاز { $most } خانه، مقدار یا خط دارد
reading-binary =
    { $kind ->
        [unknown] فایل باینری است، نه فهرست واژه؛ واژه‌ها را به صورت CSV یا متن ساده با UTF-8 ذخیره کنید
       *[other] فایل باینری است ({ $kind })، نه فهرست واژه؛ واژه‌ها را به صورت CSV یا متن ساده ذخیره کنید، یا اگر فشرده است اول بازش کنید
    }
reading-other-text = از نوع { $kind } است، نه فهرست واژه؛ واژه‌ها را به صورت CSV یا متن ساده با UTF-8 ذخیره کنید
reading-empty = هیچ واژه‌ای ندارد
reading-all-skipped = هیچ واژهٔ قابل بازی ندارد ({ $reason }، مثل { $example })
reading-unknown-encoding = کدگذاری «{ $label }» شناخته‌شده نیست؛ چیزی مثل utf-8 یا utf-16 یا latin1 یا windows-1250 بنویسید
reading-no-such-column = ستون { $wanted } ندارد؛ ستون‌هایش این‌هاست: { $others }
reading-no-such-number = ستون { $wanted } ندارد؛ { $count } ستون دارد و بدون سرستون است
reading-no-such-separator = جداکنندهٔ «{ $text }» در هیچ خطی نیست
reading-ends-early = با قالب { $format } خوانده نمی‌شود: در خط { $line } نیمه‌کاره تمام می‌شود
reading-too-deep = با قالب { $format } خوانده نمی‌شود: تودرتویی خط { $line } از حد مجاز { $most } لایه بیشتر است
reading-entities = با قالب { $format } خوانده نمی‌شود: خط { $line } یک entity سفارشی دارد که هرگز بسط داده نمی‌شود
reading-bad-syntax = با قالب { $format } خوانده نمی‌شود: خط { $line } خراب است ({ $detail })
reading-damaged-workbook = صفحه‌گسترده‌ای است که خراب شده یا رمز دارد ({ $detail })؛ آن را به صورت CSV ذخیره کنید
reading-no-workbook-reader = صفحه‌گسترده است و ابزار خواندنش بارگذاری نشد؛ اتصال را بررسی کنید، یا آن را به صورت CSV ذخیره کنید
reading-not-a-format = قالبی به نام «{ $text }» نیست؛ یکی از این‌ها را بنویسید: { $others }.
reading-not-yes-or-no = از «{ $text }» معلوم نمی‌شود سرستون هست یا نه؛ yes یا no یا auto بنویسید.
reading-not-a-column = مقدار «{ $text }» ستون نیست؛ نام ستون یا شماره‌اش را (از 1) بدهید.

## A list that can be read in several ways, and the answers

reading-phrase-or-words = شاید { $example } یک عبارت باشد یا چند واژه
reading-phrase-hint-or-words = شاید { $example } یک عبارت باشد، یا واژه‌ای با سرنخش، یا چند واژه
reading-row-or-words = شاید { $example } سطری از یک جدول باشد یا چند واژه
reading-count-or-phrase = شاید { $example } واژه‌ای با بسامدش باشد یا یک عبارت
reading-header-or-word = شاید { $example } سرستون باشد یا واژهٔ اول
reading-which-column = در { $example } بیش از یک ستون می‌تواند ستون واژه باشد
reading-as-lines = هر خط یک واژه یا عبارت است
reading-as-inline = هر خط چند واژه دارد
reading-as-counts = عددها بسامدند و در بازی نمی‌آیند
reading-as-columns = هر ستون فهرستی جداست
reading-as-table = هر خط یک واژه و سرنخش را دارد
reading-as-column = واژه‌ها در ستون { $number } هستند
reading-as-header = سرستون است
reading-as-entry = واژهٔ اول است
line-give-options = { $cause }؛ { $options } را بدهید
line-either-option = { $first } یا { $second }
line-which-reading = کدام درست است (1 تا { $count })؟
line-reading-answer = { $number }. { $label } ({ $flag })

## Backups

backup-not-one = این فایل پشتیبان lexlock نیست، یا ناقص است. چیزی تغییر نکرد.
backup-newer = این پشتیبان از نسخهٔ تازه‌تری از lexlock است؛ برای وارد کردنش برنامه را به‌روز کنید. چیزی تغییر نکرد.
backup-damaged = این پشتیبان خراب است. چیزی تغییر نکرد.
backup-too-large = پشتیبان حداکثر { $megabytes } مگابایت است، و این یکی بزرگ‌تر است. چیزی تغییر نکرد.
backup-contents = { $finished } بازی تمام‌شده، { $games } بازی نیمه‌کاره و { $lists } فهرست
backup-exported = از تنظیمات و رکوردهای ماراتن شما، همراه با { $contents }، پشتیبان گرفته شد.
backup-imported = وارد شد: { $contents }.
backup-nothing-new = همهٔ بازی‌ها و فهرست‌های این پشتیبان از قبل اینجا هست.
backup-preferences = تنظیمات آن اعمال شد.
store-list-kept = فهرست { $name } به صورت فایل نگه داشته شد. برای بازی با آن: lexlock hangman { $options }
store-list-left-out = هشدار: واژه‌های { $name } در پشتیبان نیست. { $cause }
store-list-too-large = واژه‌نامه است، یا برای جابه‌جایی زیادی بزرگ است.
store-not-a-backup = فایل { $path } وجود دارد و پشتیبان نیست، پس دست‌نخورده ماند؛ نام دیگری بدهید.
store-import-failed = وارد کردن متوقف شد، چون در { $folder } نمی‌شود نوشت ({ $cause }). اگر دوباره وارد کنید، بقیه هم می‌آید.

## The program's files and input

verbatim = { $text }
named-problem = { $name }: { $cause }
standard-input = ورودی استاندارد
file-is-folder = پوشه (دایرکتوری) است، نه فایل
file-too-large = از حد مجاز { $megabytes } مگابایت بزرگ‌تر است
io-failed = خطا در ورودی یا خروجی: { $cause }
input-is-needed = اینجا نمی‌شود از --dict - استفاده کرد، چون ورودی استاندارد لازم است؛ یک فایل بدهید.
input-ended = ورودی پیش از پایان بازی تمام شد.
input-endless = ورودی خطی با بیش از { $megabytes } مگابایت دارد، پس متن نیست.
line-not-text = این خط متن UTF-8 نیست.
line-too-long = این خط زیادی بلند است.
no-secret-typed = واژهٔ پنهانی نوشته نشد.
not-a-request = این درخواست معتبر نیست: { $cause }
use-file-option = برای خواندن واژه‌ها از فایل بنویسید: --file { $path }
to-resume = با `lexlock resume` این بازی را ادامه دهید.
not-saved = این بازی ذخیره نشد.
no-such-ui = برنامه به «{ $tag }» ترجمه نشده است. زبان‌های موجود: { $others }.
nothing-to-resume = بازی نیمه‌کاره‌ای نیست.
nothing-finished = هنوز هیچ بازی‌ای تمام نشده است.
no-puzzle-to-print = در این بازی رایانه حدس می‌زند، پس معمایی برای چاپ ندارد.
store-unwritable = هشدار: ذخیره در { $folder } ممکن نیست ({ $cause })، پس این نگه داشته نمی‌شود.
store-no-folder = هشدار: پوشهٔ داده‌ای نیست، پس این نگه داشته نمی‌شود.
store-unreadable = هشدار: خواندن { $path } ممکن نیست ({ $cause }).
store-newer = هشدار: { $what } از نسخهٔ تازه‌تری از lexlock است؛ نگه داشته می‌شود، ولی به کار نمی‌رود.
store-damaged = هشدار: { $what } خراب است؛ نگه داشته می‌شود، ولی به کار نمی‌رود.
store-waiting-for-list = هشدار: یک بازی ذخیره‌شده منتظر فهرستش است: { $path }.
store-lines =
    خط { $first }{ $more ->
        [0] { "" }
       *[other] { " " }(و { $more } خط دیگر)
    } از { $path }

## The program's reports

dealt-board =
    واژه‌ها: { $words }
    رمز:    { $password } (با { tries }، { $fairness }، بازی سرسری { $careless }، هم‌پوشانی { $overlap })
    کد:     { $code }
dealt-fair = منصفانه
dealt-not-fixed = ثابت نیست
words-count = { $words } واژه
words-of-length = { words-count } با { $length } حرف
words-of-lengths = { words-count } با { $least } تا { $most } حرف
words-too-few = این فهرست فقط { $count } واژه برای انتخاب دارد.
words-withheld = توهین‌آمیز، که حل‌کننده می‌شناسد ولی در بازی نمی‌آید: { $count }
report-tricks = ترفندهای پرانتز:
report-likeliest = محتمل‌ترین‌ها: { $words }
column-letter = حرف
column-in-word = در واژه
column-to-win = برد
column-played = بازی
column-won = برد
column-streak = پیاپی
column-best = رکورد
stats-none = { $game }: هنوز بازی نکرده‌اید
stats-all = همهٔ بازی‌ها
reverse-won = بردم! واژهٔ شما همین است.
reverse-won-characters = بردم! واژهٔ شما { $word } است.
reverse-lost = شما بردید! نتوانستم پیدایش کنم.
solver-in = وارد شدید.
solver-no-change = این چیزی را عوض نمی‌کند.

## Line mode. Scripts rely on the wording of the first six.

line-difficulty = سطح (1 تا 5)؟
line-hack-prompt = حدس شما ({ $tries } تلاش مانده)؟
line-hangman-prompt = یک حرف حدس بزنید:
line-position = { $word }   حدس‌ها تا اینجا: { $tried }
line-lives = { $lives }.
line-won = بردید!
line-tried = واژهٔ { $word } را امتحان کردید: { likeness }
line-hangman-how = یک حرف یا کل واژه را بنویسید؛ با ? بهترین حرف و با ?? سرنخ می‌گیرید.
line-hangman-how-without-clue = یک حرف یا کل واژه را بنویسید؛ با ? بهترین حرف را می‌گیرید.
line-bank = از این‌ها انتخاب کنید: { $letters }
line-go-on = برای ادامه Enter را بزنید.
line-ask-missed = برای بازی با جامانده‌ها m، برای تکرار کل دور a، و برای پایان Enter را بزنید:
line-ask-round-again = برای تکرار دور a، و برای پایان Enter را بزنید:
line-ask-run-again = برای ماراتن تازه a، و برای پایان Enter را بزنید:
line-secret = واژهٔ پنهان (نشان داده نمی‌شود):
line-share = برای فرستادن این معما: lexlock play { $code }
line-ask-review = حدس‌هایتان مرور شود (y/N)؟
line-review = مرور:
line-reverse-how = جایگاه‌های حرف را بنویسید، مثلاً 2 5، یا اگر نیست n را بزنید. با u پاسخ را پس می‌گیرید.
line-where-is = حرف «{ $letter }» کجاست؟
line-is-it = واژه‌تان «{ $word }» است (y/n)؟
line-reverse-won = بردم! واژهٔ شما «{ $word }» است.
line-reverse-confirm = اگر اشتباه است، واژه‌تان را بنویسید یا با u پس بگیرید؛ وگرنه Enter را بزنید:
line-reverse-ask-word = واژه‌تان چه بود (یا u برای پس گرفتن)؟
line-ask-words = واژه‌ها را بنویسید یا کل صفحه را بچسبانید، بعد یک خط خالی. یا مسیر یک تصویر را بدهید.
line-words-kept = بقیهٔ واژه‌ها سر جایشان هستند: واژهٔ درست را بنویسید، بعد یک خط خالی.
line-words-again = واژه‌ها را دوباره وارد کنید.
line-solver-how =
    شباهتی را که حدس می‌گیرد بنویسید، مثلاً 2. یا یکی از این‌ها را:
      ثبت حدسی دیگر، یا اصلاح شباهتش: WORD 2
      ترفند واژه‌ای را حذف کرد: dud WORD
      ترفند تلاش‌ها را برگرداند: restore
      واژه‌ای از قلم افتاده: add WORD
      واژهٔ A باید B باشد: fix A B
      پس گرفتن گام آخر: undo
      تعیین تلاش‌های مانده: tries N
      ارزیابی همهٔ حدس‌ها: list
      خروج: quit
line-undo-or-add = بنویسید undo، یا واژهٔ جاافتاده را با add اضافه کنید.
line-if-refused = اگر رد شد، شباهتش را بنویسید؛ وگرنه quit:
line-likeness-of = شباهت { $word } (با { tries } باقی‌مانده)؟
line-its-likeness = شباهتش؟
line-pattern-how =
    واژه را تا اینجا بنویسید، با _ برای هر جای خالی، مثل _a__. بعد از هر حدس، الگوی
    تازه را بنویسید، یا اگر غلط بود خود حرف را. برای پس گرفتن: undo؛ برای خروج: quit.
line-pattern = الگو؟
line-pattern-or-letters = الگو، یا حروف غلط؟
line-found = واژه همین است.

## Playing a whole list with the solver

line-bench-length = طول
line-bench-games = بازی
line-bench-solver = برد حل‌کننده
line-bench-baseline = برد روش پایه
line-bench-all = همه
line-bench-time = حل‌کننده { $solver } ثانیه طول کشید؛ روش پایه، که پربسامدترین حرف را حدس می‌زند، { $baseline } ثانیه.

## The solvers in a terminal

line-new-screen = این آغاز یک صفحهٔ تازه است. با یک خط خالی تمامش کنید.
line-words-read = واژه‌ها: { $words }
line-doubt = تردید: { $doubt }
line-doubts-how = این‌ها را با صفحه مقایسه کنید. با fix WRONG RIGHT یا add یا dud یا WORD 2 اصلاح کنید و بعد بنویسید ok.
line-completions = شاید { $start } آغاز { $words } باشد.
tui-check = مشکوک
tui-doubts = تردید
tui-doubts-how = اصلاح کنید و ok بنویسید.
tui-lives-at-start = جان‌های اولیه
key-complete = تکمیل
key-other-completion = دیگری

## The full screen's menu and settings

menu-tagline = دو بازی واژه و استدلال: lexlock
menu-list = فهرست: { $list }
menu-more = بیشتر
menu-play = بازی
menu-level = سطح { $level }: { $name }
menu-any-level = سطح: هر واژه‌ای
menu-daily = معمای روزانه
menu-adversary = حریف
menu-solver = حل‌کننده
menu-hack-about = رمز را با چهار تلاش پیدا کنید؛ فقط می‌فهمید چند حرف سر جای درست است. ثابت شده که هر جدول را می‌شود برد.
menu-hack-level-about = سطح را با Enter یا 1 تا 5 تعیین کنید. طبق اندازه‌گیری، در سطح‌های بالاتر حدس سرسری گران‌تر تمام می‌شود.
menu-hack-daily-about = جدول امروز، برای همه یکسان، با نتیجه‌ای که می‌توانید برای دیگران بفرستید.
menu-hack-adversary-about = ترمینال رمز ثابتی ندارد و از میان پاسخ‌های راست، بدترین را به شما می‌دهد. فقط با بازی بی‌نقص می‌برید.
menu-hack-solver-about = پای یک ترمینال واقعی گیر کرده‌اید؟ تصویرش را بدهید یا واژه‌هایش را بنویسید و بهترین حدس را بگیرید.
menu-unfair = جدول نامنصفانه
menu-unfair-about = جدولی که تا بتواند چیزی لو نمی‌دهد. بهترین شانس برد به شما گفته می‌شود.
menu-hangman-about = واژه را حرف به حرف پیدا کنید. می‌توانید بهترین حرف یا معنی واژه را بپرسید.
menu-hangman-level-about = سطح را با Enter یا 1 تا 5 تعیین کنید. واژه‌های سطح 1 را بچه‌ها هم بلدند، و از آن به بعد واژه‌های کمیاب‌تر می‌آیند.
menu-hangman-daily-about = واژهٔ امروز، برای همه یکسان، با نتیجه‌ای که می‌توانید برای دیگران بفرستید.
menu-hangman-adversary-about = واژهٔ ثابتی در کار نیست. پاسخ‌ها همیشه با واژه‌ای واقعی می‌خوانند، ولی حریف تا بتواند جاخالی می‌دهد.
menu-hangman-solver-about = الگو و حروف غلط را بنویسید و بهترین حرف را با شانس بردش بگیرید.
menu-category = انتخاب دسته
menu-chosen-category = از: { $name }
menu-category-about = حیوانات، خوراکی‌ها، کشورها و غیره، یا دسته‌های فهرست خودتان. تا همهٔ واژه‌ها نیایند، هیچ‌کدام تکرار نمی‌شود.
menu-run = شروع ماراتن
menu-hack-run-about = ترمینال به ترمینال در ایستگاهی مهروموم‌شده پایین بروید. با سومین قفل شدن، ماراتن تمام است. تا کجا پایین می‌روید؟
menu-hangman-run-about = واژه‌ها سخت‌تر می‌شوند و تا سومین باخت امتیاز جمع می‌کنید. جان باقی‌مانده امتیاز را بیشتر می‌کند و کمک گرفتن کمتر.
menu-round = دور کلاسی
menu-round-about = هر واژهٔ یک فهرست یا دسته یک بار، با نمره‌ای در پایان و یک کد برای همهٔ کلاس.
menu-language = زبان واژه‌ها
menu-language-about = واژه‌های آماده برای بازی‌های این منو. با --dict FILE فهرست خودتان را بازی کنید.
menu-two-players = دونفره
menu-two-players-about = یک نفر واژه یا عبارتی پنهان می‌نویسد و دیگری حدس می‌زند.
menu-reverse = رایانه حدس بزند
menu-reverse-about = شما واژه‌ای در نظر می‌گیرید و رایانه سعی می‌کند پیدایش کند.
menu-resume = ادامهٔ بازی
menu-resume-about = بازی نیمه‌کاره‌تان را ادامه دهید: { $game }.
menu-no-resume = بازی ناتمام ندارید
menu-no-resume-about = هیچ بازی‌ای منتظر نیست. هر بازی را که نیمه‌کاره بگذارید، می‌ماند و از اینجا ادامه پیدا می‌کند.
menu-last = آخرین نتیجه
menu-last-about = پایان آخرین بازی‌تان را با مرور و کدش ببینید.
menu-code = بازی با کد
menu-code-about = معمایی را که دوستتان فرستاده بازی کنید.
menu-stats = آمار
menu-stats-about = بازی‌ها، بردها و بردهای پیاپی شما.
menu-settings = تنظیمات
menu-settings-about = زبان برنامه، رنگ‌ها، سبک ترمینال، پویانمایی و نقاشی حدس واژه.
menu-quit = خروج
menu-quit-about = از lexlock خارج شوید.
setting-on = روشن
setting-off = خاموش
setting-ui = زبان برنامه
setting-ui-about = زبان منوها و پیام‌ها. زبان واژه‌های بازی جداگانه در منو انتخاب می‌شود.
setting-ui-automatic = مثل سیستم
setting-theme = رنگ‌ها
setting-theme-about = متغیر محیطی NO_COLOR همهٔ رنگ‌ها را خاموش می‌کند.
setting-green = سبز
setting-amber = کهربایی
setting-high-contrast = کنتراست بالا
setting-style = ترمینال هک
setting-style-about = یا 17 سطر و «2/6 درست»، یا 16 سطر و «شباهت=2». از جدول بعدی اعمال می‌شود.
setting-fallout3 = Fallout 3, New Vegas
setting-fallout4 = Fallout 4
setting-motion = پویانمایی
setting-motion-about = متن حرف به حرف تایپ می‌شود. با هر کلیدی از آن رد می‌شوید.
setting-notebook = دفترچه
setting-notebook-about = در هک، واژه‌هایی که سرنخ‌ها ردشان می‌کنند کم‌رنگ می‌شوند. وسط بازی با # روشن و خاموش می‌شود.
setting-drawing = نقاشی
setting-drawing-about = تصویری که جان‌ها را در حدس واژه نشان می‌دهد.
setting-round-words-about = «همه» یعنی تمام واژه‌های فهرست شما یا یک دسته. از کل یک زبان، ده واژه می‌آید.
setting-round-lives-about = تعداد خطاهایی که با آن واژه را می‌بازید.
setting-round-drawing-about = هر کس این دور را بازی کند همین تصویر را می‌بیند.
setting-round-clues-about = اگر خاموش باشد، بازیکن باز هم می‌تواند سرنخ بخواهد، و در نتیجه کمک حساب می‌شود.
setting-round-shuffled-about = اگر خاموش باشد، فهرستتان به ترتیب خودش بازی می‌شود.
setting-rtl = راست به چپ
setting-rtl-about = اگر فارسی در این ترمینال برعکس دیده می‌شود، این را عوض کنید. این واژه با س شروع می‌شود: سلام
setting-rtl-logical = ترمینال مرتب کند
setting-rtl-reversed = برنامه برعکس کند

## The full screen's games and solvers

tui-too-small =
    پنجره خیلی کوچک است: { $has }. آن را دست‌کم { $needs } کنید.
    خروج: Esc؛ با --plain جا لازم نیست.
tui-thinking = محاسبه… توقف با Esc
tui-stopped = متوقف شد. چیزی تغییر نکرد.
tui-hint = کمک
tui-how-to-play = روش بازی
tui-review = مرور
tui-share = ارسال
tui-share-how = برای انتخاب متن با ماوس Shift را نگه دارید. این متن هنگام خروج هم چاپ می‌شود.
tui-share-code =
    برای بازی این معما:
    lexlock play { $code }
tui-share-round =
    برای بازی این دور:
    lexlock play { $code }
tui-ask-code = کد یا لینکی را که گرفته‌اید بنویسید یا بچسبانید.
tui-header = حافظه آشکار شد. رمز لازم است.
tui-header-last-try = !!! تلاش آخر: با یک خطا قفل می‌شود !!!
tui-header-won = دسترسی مجاز. خوش آمدید.
tui-header-lost = ترمینال قفل شد.
tui-tries = { $count } تلاش مانده:
tui-tries-fallout4 = تلاش‌های مانده:
tui-access-granted = دسترسی مجاز
tui-locked-out = قفل شد
tui-hack-aim = یکی از واژه‌ها رمز است.
tui-hack-aim-adversary = رمز ثابت نیست: عرصه را تنگ کنید تا فقط یک واژه بماند.
tui-hack-rules =
    { $aim } حدس غلط شباهتش را نشان می‌دهد: حرف‌های درستی که سر جای خودند.
    { "\u200E" }M E N D      حدس
    { "\u200E" }M I N D      رمز
    { "\u200E" }✓ · ✓ ✓  شباهت 3
    جفتی مثل (..) یا <..> در یک سطر، یک پوچ را حذف می‌کند یا تلاش‌ها را برمی‌گرداند.
tui-several-words = چند واژه این آغاز را دارند؛ ادامه دهید.
tui-only-junk = این واژه نیست و حساب نمی‌شود. با Tab به واژهٔ بعد بروید.
tui-found = آفرین
tui-hanged = سرِ دار
tui-melted = آب شد
tui-no-petals = پرپر شد
tui-not-found = پیدا نشد
tui-hangman-rules = حرفی را بنویسید یا کلیک کنید. اگر در واژه باشد، هر جا آمده آشکار می‌شود.
tui-hangman-lives = وگرنه یک جان کم می‌شود. تا جان دارید واژه را پیدا کنید.
tui-hangman-book = هر حرف تازه، درست یا غلط، یک حدس مصرف می‌کند.
tui-hangman-adversary = حریف تا بتواند واژه را عوض می‌کند.
tui-the-word-is = جواب:
tui-reverse = من حدس می‌زنم
tui-my-lives = من { $count } جان دارم
tui-does-it-have = حرف «{ $letter }» دارد؟ هر جا که هست نشان بزنید.
tui-is-it = واژه‌تان «{ $word }» است؟
tui-not-in-it = ندارد: { $letters }
tui-what-was-it = واژه‌تان چه بود؟
tui-type-it = بنویسید تا با پاسخ‌هایتان مقایسه کنم.
tui-hack-solver = حل‌کنندهٔ هک
tui-ask-words = واژه‌ها را بنویسید، صفحه را بچسبانید یا مسیر تصویر بدهید. بعد دو بار Enter.
tui-column-word = واژه (* نامزد)
tui-column-wins = برد
tui-dud = پوچ
tui-tried = شباهت: { $likeness }
tui-wins = { $wins } از { $all }
tui-advice = توصیه
tui-check-clues = بررسی سرنخ‌ها
tui-tricks = ترفند: { $tricks }
tui-what-likeness = شباهت { $word } چند شد؟
tui-commands = یا WORD 2، add WORD، fix A B، tries 3.
tui-hangman-solver = حل حدس واژه
tui-pattern = الگو، مثل _a__
tui-wrong-letters = حروف غلط
tui-lives-not-a-number = جان باید عدد باشد.
tui-pattern-how =
    واژه را با _ برای هر جای خالی بنویسید و Enter را بزنید.
    هر حرف غلط یک جان کم می‌کند. اگر جان‌ها را ننویسید، 7 تاست.

## What the full screen's keys do. Each row of them has to fit 78 columns.

key-back = قبلی
key-best-letter = بهترین حرف
key-change = تغییر
key-check = بررسی
key-choose = انتخاب
key-clear = پاک کردن
key-clue = سرنخ
key-code = کد
key-dud = پوچ
key-go-on = ادامه
key-guess = حدس
key-guess-word = حدس کل واژه
key-hint = کمک
key-level = سطح
key-mark = نشان
key-menu = منو
key-missed = جامانده‌ها
key-more = بقیه
key-move = حرکت
key-new-board = جدول تازه
key-new-line = خط تازه، دوباره برای حل
key-next-field = کادر بعد
key-next-game = بازی بعد
key-no = نه
key-not-there = ندارد
key-notebook = دفترچه
key-notebook-on = دفترچه روشن
key-or-click = یا کلیک: نشان
key-other-level = سطح دیگر
key-other-word = واژهٔ دیگر
key-play-again = دوباره
key-quit = خروج
key-restored = تلاش‌ها برگشت
key-result = نتیجه
key-review = مرور
key-round-again = تکرار دور
key-rules = قواعد
key-run-again = از نو
key-share = ارسال
key-solve = حل
key-start = شروع
key-that-is-all = همین
key-to-letters = بازگشت به حروف
key-try = حدس
key-undo = لغو
key-whole-word = کل واژه
key-word = واژه
key-yes = بله

## The web page: its frame and menu

page-title = { $screen } · lexlock
page-home-title = هک و حدس واژه، با حل‌کننده · lexlock
page-tagline = دو بازی واژه، و حل‌کننده‌هایی که از پسشان برمی‌آیند.
page-menu = منو
page-loading = در حال بارگذاری
page-working = در حال محاسبه
page-dealing = در حال چیدن
page-not-found = پیدا نشد
page-no-such-page = این لینک به هیچ صفحه‌ای از lexlock نمی‌رسد. شاید ناقص باشد.
page-not-downloaded = این صفحه دانلود نشد. اتصال را بررسی کنید و صفحه را تازه کنید.
page-engine-not-loaded = موتور بازی بارگذاری نشد؛ اتصال را بررسی کنید و دوباره امتحان کنید.
page-engine-stopped = موتور بازی از کار افتاد ({ $cause })؛ دوباره امتحان کنید.
page-unsaved = حافظهٔ این مرورگر مسدود یا پر است. می‌توانید بازی کنید، ولی بازی‌ها و آمار فقط تا بستن صفحه می‌مانند.
page-damaged = بخشی از داده‌های ذخیره‌شده خراب است. آن بخش نگه داشته شد و بقیه بارگذاری شد.
page-newer = بخشی از داده‌های ذخیره‌شده از نسخهٔ تازه‌تری از lexlock است و دست‌نخورده ماند.
page-update = نسخهٔ تازه آماده است.
page-reload = تازه‌سازی
page-hack-blurb = با چهار تلاش، رمز را در حافظهٔ ترمینال پیدا کنید.
page-hangman-blurb = واژه را حرف به حرف پیدا کنید.
page-play = بازی
page-categories = دسته‌ها
page-run = ماراتن
page-daily = روزانه
page-done = انجام شد
page-options = گزینه‌ها
page-more-games = حل‌کننده‌ها و بازی‌های دیگر
page-hack-solver = حل‌کنندهٔ هک
page-hack-solver-blurb = پای یک ترمینال واقعی گیر کرده‌اید؟ بهترین حدس را بگیرید.
page-hangman-solver = حل‌کنندهٔ حدس واژه
page-hangman-solver-blurb = بهترین حرف برای هر وضعیت.
page-friend = دونفره
page-friend-blurb = واژه‌ای بگذارید، بعد گوشی را بدهید یا لینک بفرستید.
page-reverse = رایانه حدس بزند
page-reverse-blurb = واژه‌ای در نظر بگیرید و ببینید پیدایش می‌کند یا نه.
page-round = دور کلاسی
page-round-blurb = هر واژه یک بار، با یک لینک یا کد QR.
page-your-words-blurb = با فهرست خودتان بازی کنید، از فایل یا متن کپی‌شده.
page-your-data = داده‌های شما
page-stats = آمار
page-your-words = واژه‌های شما
page-settings = تنظیمات
page-privacy = آنچه می‌نویسید از این دستگاه بیرون نمی‌رود.
page-unfinished = بازی‌های نیمه‌کاره
page-continue = ادامهٔ { $game }
page-discard = حذف { $game }، { $labels }
page-discarded = بازی { $game } حذف شد
page-undo = پس گرفتن
page-finished = بازی‌های تمام‌شده
page-reopen = مرور آخرین { $game }
page-word-count = { $count } واژه

## The web page: starting and ending a game

page-puzzle-link = لینک معما
page-not-dealt = بازی چیده نشد. { $cause }
page-bad-link = با این لینک نمی‌شود بازی کرد. { $cause }
page-bad-link-help = لینک‌ها بلندند و بعضی برنامه‌ها کوتاهشان می‌کنند. لینک را دوباره بگیرید و کامل کپی کنید.
page-change-options = تغییر گزینه‌ها
page-go-to-menu = رفتن به منو
page-try-again = امتحان دوباره
page-other-tab = بازی در زبانهٔ دیگری ادامه پیدا کرد.
page-your-guess = حدس شما
page-share = ارسال
page-copied = کپی شد
page-copy-this = این را کپی کنید
page-result = نتیجه
page-spoken-won = بردید.
page-spoken-lost = باختید.
page-next-game = بازی بعد
page-share-result = ارسال نتیجه
page-share-puzzle = ارسال معما
page-review = مرور
page-review-guesses = مرور حدس‌ها
page-stop = { $text }.

## The web page: Hack

page-hack-opening = یکی از این { $count } واژه رمز است.
page-hack-opening-adversary = رمز ثابت نیست: از این { $count } واژه فقط یکی برای حریف بگذارید.
page-hack-spoken-opening = رمز را بین { $count } واژه پیدا کنید: { $words }.
page-hack-spoken-opening-adversary = حریف را بین { $count } واژه گیر بیندازید: { $words }.
page-hack-adversary = رمز ثابت نیست. هر پاسخ راست است، و بدترین پاسخ برای شما.
page-choose-word = واژه‌ای انتخاب کنید.
page-tap-twice = برای ثبت واژه، دو بار رویش بزنید.
page-tap-again = دوباره بزنید
page-spoken-tap-again = انتخاب شد. برای ثبت، دوباره بزنید.
page-prompt = انتخاب یا تایپ واژه
page-prompt-touch = دو ضربه روی واژه
page-enter = ثبت
page-last-try = تلاش آخر!
page-show-dump = نمای حافظه
page-show-list = نمای فهرست
page-dump = محتوای حافظه
page-words = واژه‌ها
page-trick = ترفند پرانتز
page-trick-at = ترفند پرانتز در { $address }
page-tricks = ترفندهای پرانتز
page-word-removed = ، حذف‌شده
page-word-tried = ، امتحان‌شده، شباهت { $likeness }
page-word-ruled-out = ، ردشده
page-word-wins = ، شانس برد { $chance }
page-dud = پوچ
page-log = گزارش
page-log-empty = حدس‌های شما و شباهتشان اینجا می‌آید.
page-log-entry = { $entry }: { $answer }
page-hint = کمک
page-notebook = دفترچه
page-rules = قواعد
page-hack-won = قفل باز شد. بردید!
page-hack-lost = قفل شد. باختید.
page-password-is = رمز: { $word }
page-adversary-cornered = برای حریف فقط یک واژه گذاشتید: { $word }
page-adversary-escaped = رمز ثابت نبود. یکی از واژه‌هایی که با همهٔ سرنخ‌ها می‌خواند: { $word }
page-primer = روش بازی
page-primer-goal = یکی از واژه‌ها رمز است.
page-primer-goal-adversary = رمز ثابت نیست، پس همهٔ واژه‌ها جز یکی را رد کنید.
page-primer-likeness = هر حدس غلط { $likeness } خود را نشان می‌دهد: چند حرف هم درست است { $and } سر جای خودش.
page-primer-term = شباهت
page-primer-and = و هم
page-primer-example = اگر رمز MINE باشد، شباهت حدس MEND برابر 2 است، برای M و N. حرف E سر جایش نیست.
page-primer-password = رمز
page-primer-result = شباهت 2.
page-primer-reason = حرف E سر جایش نیست.
page-primer-tricks = پرانتزهای جفت، مثل { $example }، ترفندهای رایگان‌اند: یک واژهٔ غلط را حذف می‌کنند یا تلاش‌ها را برمی‌گردانند.
page-got-it = فهمیدم

## The web page: Hangman

page-hangman-opening = واژه را حرف به حرف حدس بزنید. هر خطا یک جان کم می‌کند.
page-hangman-opening-book = قواعد کتابی: هر حرف، درست یا غلط، یک حدس مصرف می‌کند.
page-hangman-opening-adversary = واژه ثابت نیست: تا بتواند از حرف‌های شما فرار می‌کند.
page-hangman-opening-bank = حروف واژه بین این‌هاست. هر حرف غلط یک جان کم می‌کند.
page-hangman-opening-pinyin = پین‌یین را حدس بزنید. هر هجا که کامل شود، نویسه‌اش پیدا می‌شود.
page-choose-letter = حرفی انتخاب کنید.
page-letters = حروف
page-key-hit = ، در واژه هست
page-key-miss = ، در واژه نیست
page-blank = جای خالی
page-space = فاصله
page-slots = واژه: { $slots }
page-slots-characters = واژه: { $slots }. نویسه‌ها: { $characters }
page-best-letter = بهترین حرف
page-clue = سرنخ
page-clue-lead = سرنخ:
page-guess = حدس
page-type-letter = یک حرف بنویسید
page-type-word = یا کل واژه را
page-wrong-words = این‌ها نیست: { $words }
page-hangman-won = بردید!
page-hangman-lost = باختید.
page-word-is = جواب: { $word }
page-adversary-dodged = واژه ثابت نبود. یکی از واژه‌هایی که با همهٔ پاسخ‌ها می‌خواند: { $word }

## The web page: two players, and the computer guessing

page-game = بازی
page-secret-password = رمز پنهان
page-secret-password-help = از 4 تا 15 حرف. با آن جدولی منصفانه چیده می‌شود.
page-secret-word = واژه یا عبارت پنهان
page-secret-word-help = فاصله‌ها، رقم‌ها و علامت‌ها از ابتدا پیداست.
page-secret-clue = سرنخ (اختیاری)
page-secret-clue-help = فقط اگر بازیکن بخواهد نشان داده می‌شود.
page-secret-terms = توافق بر شرایط دیگر
page-play-here = بازی در اینجا
page-make-link = ساخت لینک
page-your-link = لینک شما
page-link = لینک
page-link-help = معما در لینک هست، ولی چیزی از واژه پیدا نیست.
page-share-link = ارسال لینک
page-reverse-intro =
    واژه‌ای در نظر بگیرید و به کسی نگویید. رایانه برای پیدا کردنش { $lives ->
        [0] هفت جان
       *[other] { $lives } جان
    } دارد.
page-reverse-shape = چند حرف دارد؟
page-reverse-shape-help = برای عبارت، تعداد حروف هر واژه را بدهید، مثلاً 3 5. در چینی، حروف پین‌یین هر هجا را بشمارید.
page-reverse-start = انتخاب کردم
page-reading-dictionary = در حال خواندن واژه‌نامه
page-ask-word = واژه‌تان «{ $word }» است؟
page-ask-letter = حرف «{ $letter }» دارد؟
page-mark-blanks = اگر دارد، هر جای خالی را که این حرف در آن است نشان بزنید.
page-position = جایگاه { $number }
page-yes = بله
page-no = نه
page-misses = خطاها: { $letters }
page-new-word = واژهٔ تازه
page-computer-won = پیدا شد! رایانه برد.
page-computer-won-characters = پیدا شد: { $word }. رایانه برد.
page-computer-lost = شما بردید! رایانه تسلیم شد.
page-reveal = واژه‌تان چه بود؟
page-check = بررسی

## The web page: rounds and runs

page-round-intro = حدس واژه با یک فهرست یا دسته، هر واژه یک بار، با نمره‌ای برای تحویل.
page-round-own-list = با فهرست خودتان
page-round-length = تعداد واژه‌ها
page-round-usual-length = همه، یا 10
page-round-clues-help = وگرنه بازیکن می‌تواند سرنخ بخواهد، که در نتیجه کمک حساب می‌شود.
page-round-shuffled-help = وگرنه فهرستتان به ترتیب خودش بازی می‌شود.
page-make-link-qr = ساخت لینک و کد QR
page-qr = لینک به شکل کد QR
page-round-link-help =
    { $count ->
        [1] تنها واژهٔ دور در لینک هست، و گیرنده به فهرست نیازی ندارد.
       *[other] هر { $count } واژهٔ دور در لینک هست، و گیرنده به فهرست نیازی ندارد.
    }
page-round-see-words = دیدن واژه‌ها
page-go-on = ادامه
page-play-missed = بازی با جامانده‌ها
page-copy-result = کپی نتیجه
page-round-again = تکرار دور
page-run-again = ماراتن تازه
page-challenge = چالش با دوست

## The web page: the player's data

page-offline-ready = با واژه‌هایی که انتخاب کرده‌اید، آمادهٔ بازی آفلاین است. زبان‌های دیگر بار اول اینترنت می‌خواهند.
page-offline-downloading = هنوز آمادهٔ بازی آفلاین نیست: در حال دانلود است.
page-offline-failed = آمادهٔ بازی آفلاین نیست: یکی از دانلودها انجام نشد. تا این صفحه باز است، دوباره امتحان می‌شود.
page-offline-impossible = این مرورگر نمی‌گذارد صفحه آفلاین کار کند.
page-persistent = ذخیرهٔ ماندگار مجاز است: این مرورگر داده‌هایتان را تا وقتی خودتان پاک نکنید نگه می‌دارد.
page-not-persistent = ذخیرهٔ ماندگار مجاز نیست، پس شاید این مرورگر داده‌هایتان را پاک کند. سافاری اگر هفت روز سر نزنید همین کار را می‌کند.
page-persistence-refused = ذخیرهٔ ماندگار مجاز نیست: مرورگر نپذیرفت. این صفحه را به صفحهٔ اصلی دستگاه اضافه کنید و دوباره درخواست بدهید، یا پشتیبان بگیرید.
page-ask-persistence = درخواست نگهداری از مرورگر
page-backup-help = پشتیبان یک فایل است با آمار، بازی‌های نیمه‌کاره، تنظیمات و فهرست‌های شما. با وارد کردنش، محتوای آن به داده‌های فعلی اضافه می‌شود.
page-export = گرفتن پشتیبان
page-import = وارد کردن پشتیبان
page-import-no-room = حافظهٔ این مرورگر مسدود است یا برای این پشتیبان جا ندارد. چیزی تغییر نکرد.

## The web page: options, settings and stats

page-options-title = گزینه‌های { $game }
page-level = سطح
page-level-help =
    { $level ->
        [0] هر واژه‌ای.
        [1] خیلی آسان.
        [2] آسان.
       *[3] متوسط.
        [4] سخت.
        [5] خیلی سخت.
    }
page-any = آزاد
page-by-level = طبق سطح
page-usual = معمول ({ $count })
page-mode = حالت
page-classic = کلاسیک
page-adversary = حریف
page-unfair = نامنصفانه
page-hack-classic-help = اگر خوب انتخاب کنید، هر جدولی را حتماً می‌برید.
page-hack-adversary-help = رمز ثابت نیست. فقط با بازی بی‌نقص می‌برید.
page-hack-unfair-help = جدول تا بتواند چیزی لو نمی‌دهد، پس شانس هم مهم است.
page-hangman-classic-help = واژه پیش از شروع بازی انتخاب می‌شود.
page-hangman-adversary-help = واژه مدام عوض می‌شود، ولی همیشه با پاسخ‌های قبلی می‌خواند.
page-tries = تلاش‌ها
page-lives = جان‌ها
page-style = سبک ترمینال
page-style-fallout3 = 2/6 درست
page-style-fallout4 = شباهت=2
page-style-fallout3-help = مثل Fallout 3 و New Vegas.
page-style-fallout4-help = مثل Fallout 4.
page-notebook-help = واژه‌هایی را که سرنخ‌ها رد می‌کنند خط می‌زند.
page-book-rules = قواعد کتابی
page-book-rules-help = هر حرف تازه، درست یا غلط، یک جان کم می‌کند.
page-category = دسته
page-drawing = نقاشی
page-no-drawing = هیچ
page-language = زبان
page-usual-rules = قواعد معمول
page-ui = زبان برنامه
page-ui-automatic = مثل مرورگر
page-ui-help = این ترجمه را یک مدل هوش مصنوعی نوشته و هیچ فارسی‌زبانی آن را بازبینی نکرده است.
page-theme = پوسته
page-green = سبز
page-amber = کهربایی
page-light = روشن
page-contrast = کنتراست بالا
page-animation = پویانمایی
page-animation-help = اگر «کاهش حرکت» در دستگاهتان روشن باشد، همیشه خاموش است.
page-sound = صدا
page-sound-help = کلیدها تق‌تق می‌کنند و ترمینال با هر حدس بوق یا زنگ می‌زند.
page-code = بازی با کد معما
page-about = درباره
page-about-text = بازی lexlock نرم‌افزاری آزاد با مجوز MIT OR Apache-2.0 است و به‌طور کامل روی همین دستگاه اجرا می‌شود. هیچ وابستگی‌ای به سازندگان Fallout ندارد.
page-about-lists = یک مدل هوش مصنوعی سرنخ‌های سادهٔ انگلیسی را نوشته و فهرست‌ها را پالایش کرده است. زبان‌های دیگر را هیچ گویشور بومی بازبینی نکرده است.
page-licences = مجوز واژه‌ها و قلم
page-played = بازی
page-won = برد
page-streak = پیاپی
page-best = رکورد
page-first-game = شروع اولین بازی

## The web page: the solvers

page-solver-intro = پای ترمینال گیر کرده‌اید؟ تصویر صفحه را نشان بدهید و حدسی را بگیرید که بیشترین شانس را دارد.
page-solver-words = واژه‌های روی صفحه
page-solver-words-help = یا آن‌ها را با حروف کوچک یا بزرگ بنویسید؛ Tab واژه را کامل می‌کند. می‌توانید کل صفحه را هم بچسبانید.
page-solve = حل
page-example = دیدن نمونه
page-not-english = انگلیسی نیست؟
page-likeness-of = شباهت { $word }
page-ask-likeness = شباهت { $word } چند شد؟
page-it-worked = باز شد
page-its-a-dud = پوچ است
page-edit-words = ویرایش واژه‌ها
page-new-terminal = ترمینال تازه
page-advice = توصیه
page-unlocked = قفل باز شد
page-your-pick = انتخاب شما
page-the-password = رمز
page-best-guess = بهترین حدس
page-pick-odds = اگر با آن شروع کنید، شانس برد { $chance } است.
page-candidates = { $count } نامزد
page-pick-help = واژهٔ دیگری را امتحان کردید، واژه‌ای حذف شد یا اشتباه خوانده شده؟ انتخابش کنید.
page-tricks-on-screen = { $count } ترفند پرانتز روی صفحه
page-trick-place = { $text } در { $address }
page-tries-restored = ترفند تلاش‌هایم را برگرداند
page-add-or-set = افزودن واژه یا تعیین تلاش‌ها
page-missed-word = واژهٔ جاافتاده
page-add = افزودن
page-tries-left = تلاش‌های مانده
page-pattern = واژه تا اینجا
page-pattern-help = برای هر جای خالی نقطه یا _ بگذارید، و بین واژه‌ها فاصله.
page-wrong-letters = حروف غلط
page-lives-and-list = جان‌ها و فهرست واژه
page-unlisted = شاید در فهرست نباشد
page-unlisted-help = املای رایج واژه‌ها را هم در نظر می‌گیرد، برای نام‌ها و واژه‌های عامیانه.
page-advice-empty = همین‌طور که می‌نویسید، بهترین حرف و شانسش اینجا می‌آید.
page-letter = حرف
page-in-word = در واژه
page-wins = برد
page-likeliest = محتمل‌ترین واژه‌ها
page-take-photo = گرفتن عکس
page-choose-picture = انتخاب تصویر
page-picture-help = می‌توانید تصویر را اینجا بکشید یا بچسبانید. روی همین دستگاه خوانده می‌شود و جایی نمی‌رود.
page-reading-picture = در حال خواندن تصویر
page-sight-not-loaded = ابزار خواندن تصویر بارگذاری نشد. اتصال را بررسی کنید و دوباره امتحان کنید.
page-picture-marked = تصویر شما، که { $word } در آن مشخص شده
page-picture-plain = تصویر شما
page-picture-key = واژهٔ پیشنهادی قاب روشن دارد و ترفندهای پرانتز قاب نقطه‌چین.
page-completions = تکمیل واژه
page-last-terminal = بازگشت به ترمینال قبلی
page-doubts = روی صفحه { $count } مورد را بررسی کنید
page-word-doubted = شاید اشتباه خوانده شده
page-something-else = چیز دیگر
page-pick-chances = کنار هر واژه، شانس برد در صورت شروع با آن آمده است.
page-tried-word = قبلاً امتحان شده
page-correct-help = شباهتش { $likeness } شد. اصلاح آن تلاشی مصرف نمی‌کند.
page-misread = اشتباه خوانده یا تایپ شده؟
page-right-word = واژهٔ درست
page-fix = اصلاح
page-edit-help = سرنخ هر واژه با خودش می‌ماند.
page-save-words = ذخیرهٔ واژه‌ها
page-cancel-edit = انصراف
page-lives-at-start = جان‌های اولیه
page-lives-count-down = هر حرف غلط یکی کم می‌کند.

## The web page: the player's lists

page-lists-intro = هر دو بازی را با فهرست خودتان، به هر زبانی، بازی کنید. فهرست روی همین دستگاه می‌ماند.
page-lists-choose = انتخاب فایل
page-lists-kinds = صفحه‌گسترده، متن ساده، CSV، Anki، Markdown، JSON، KVTML، یا فایل { "\u200E" }.dic از Hunspell همراه با { "\u200E" }.aff آن.
page-lists-paste = یا واژه‌ها را بچسبانید
page-lists-read = خواندن فهرست
page-lists-reading = در حال خواندن
page-lists-one-file = یک فهرست انتخاب کنید، یا یک فایل { "\u200E" }.dic همراه با { "\u200E" }.aff آن.
page-lists-not-read = فهرست خوانده نشد: { $cause }.
page-lists-reader-missing = ابزار خواندن بارگذاری نشد؛ اتصال را بررسی کنید
page-lists-no-memory = حافظهٔ این دستگاه کم آمد
page-lists-file-changed = فایل تغییر کرده یا دیگر نیست؛ دوباره انتخابش کنید
page-lists-check = هنوز واژه‌ای نیست
page-lists-question = این فهرست را چند جور می‌شود خواند: { $cause }. کدام درست است؟
page-lists-what-was-read = آنچه خوانده شد
page-lists-count = { $count } واژه خوانده شد
page-lists-first-rows = سطرهای اول. نقش هر ستون را انتخاب کنید.
page-lists-role-of = نقش ستون { $number }
page-lists-role =
    { $role ->
        [word] واژه
        [hint] سرنخ
        [category] دسته
        [reading] پین‌یین
       *[ignored] نادیده
    }
page-lists-no-word-column = بالای ستونی که باید بازی شود «واژه» را انتخاب کنید.
page-lists-has-header = سطر اول نام ستون‌هاست
page-lists-options = گزینه‌های خواندن
page-lists-work-it-out = تشخیص خودکار
page-lists-language-help = تعیین می‌کند که حرف‌هایی مثل ä و ñ حرف جداگانه حساب شوند یا نه.
page-lists-accents = حروف نشانه‌دار جدا باشند
page-lists-accents-help = در این صورت با e حرف é پیدا نمی‌شود.
page-lists-layout = چیدمان
page-lists-separator = جداکننده
page-lists-encoding = کدگذاری
page-lists-name = نام
page-lists-unnamed = فهرست من { $number }
page-lists-save = ذخیرهٔ فهرست
page-lists-replace-named = جایگزینی { $name }
page-lists-name-taken = فهرستی با این نام دارید. برای نگه داشتن هر دو، نام دیگری بدهید.
page-lists-name-in-use = فهرست دیگری همین نام را دارد.
page-lists-cancel = انصراف
page-lists-kept = روی این دستگاه
page-lists-saved = فهرست { $name } ذخیره شد.
page-lists-not-saved = ذخیره نشد: حافظهٔ این مرورگر مسدود یا پر است. تا صفحه را نبسته یا تازه نکرده‌اید، می‌توانید با این فهرست بازی کنید.
page-lists-words-gone = واژه‌های این فهرست از حافظهٔ مرورگر پاک شده است. آن را جایگزین یا حذف کنید.
page-lists-in-use = { $count }، در حال استفاده
page-lists-play-hangman = بازی حدس واژه
page-lists-play-hack = بازی هک
page-lists-no-hack = با این فهرست نمی‌شود هک بازی کرد. { $cause }
page-lists-view = دیدن یا تغییر
page-lists-shown = { $shown } واژهٔ اول از { $count } واژه
page-lists-rename = تغییر نام
page-lists-edit = ویرایش واژه‌ها
page-lists-replace = جایگزینی
page-lists-remove = حذف
page-lists-remove-question = فهرست { $name } از این دستگاه حذف شود؟
page-lists-changing = تغییر فهرست
page-lists-edit-label = واژه‌ها
page-lists-edit-help = هر واژه در یک خط، با | بین ستون‌ها.
