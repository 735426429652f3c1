### Simplified Chinese. This translation is model-written, and no native speaker has checked it.

## This language

locale-name = 中文
locale-direction = ltr

## Joining

sentences = { $first }{ $second }
lines =
    { $first }
    { $second }
both = { $first }、{ $second }
and-more = { $words }，还有 { $count } 个
about = 约 { $chance }

## Names

hack = 破解
hangman = 猜词
level-name =
    { $level ->
        [1] 非常简单
        [2] 简单
       *[3] 普通
        [4] 困难
        [5] 非常困难
    }
list-built-in =
    { $language ->
        [en] 英语
        [fa] 波斯语
        [zh] 中文
       *[other] { $name }
    }
list-idioms = 成语
drawing-gallows = 绞架
drawing-snowman = 雪人
drawing-flower = 花朵
category = 分类：{ $name }
all-categories = 全部单词
label-round = 练习
label-run = 闯关
list-named = { $name }
list-own = 你的词表
label-adversary = 狡猾对手
label-unfair = 不公平
label-book = 课本规则
label-daily = 每日谜题 { $date }
label-secret = 双人游戏
label-link = 来自链接
label-level = 难度 { $level } · { $name }
tries-left = 还剩 { $count } 次机会
lives-left = 还剩 { $count } 条命
guesses-left = 还能猜 { $count } 次
summary = { $game }，{ $state }
summary-won = 获胜
summary-lost = 失败
summary-reverse = 电脑猜你的词

## Lists, codes and saved games

not-downloaded = 词表下载失败，请检查网络后重试。
not-a-language = 「{ $tag }」不是语言代码，请用 en、de、tr、pt-BR 这样的写法。
not-a-level = 没有「{ $text }」这个难度，请输入 1 到 5。
not-understood = 无法识别这项输入。
no-categories = 这个词表没有分类。
no-such-category = 没有「{ $name }」这个分类。现有分类：{ $others }。
list-not-built-in = 没有「{ $language }」的内置词表。有词表的语言：{ $others }。
    .terminal = 可用 --dict 指定词表。
list-gone = 这局游戏的词表（{ $list }）已经不在了。
code-character = 这不是分享码：分享码里不会有「{ $character }」。
code-typo = 分享码输错了，或者不完整。
code-newer = 这个分享码来自新版 lexlock，更新后才能玩。
code-invalid = 这个分享码里没有有效的谜题。
code-round = 这个分享码里是一轮练习，不是单个谜题。
save-newer = 这局游戏无法继续：存档来自新版 lexlock。
save-damaged = 这局游戏无法继续：存档已损坏。
bot-code-or-game = 请求中要么有 `code`（开始一个谜题），要么有 `game`（继续一局游戏）。
bot-daily = 每日谜题的链接不含谜题本身，可用 `lexlock daily hack --json` 获取分享码。
bot-series = 这是练习或闯关，而机器人一次只玩一个谜题。
bot-state = { $summary }。

## Words and boards. The first four end other messages.

word-no-letters = 里面没有字母
word-control = 里面有控制字符
word-garbled = 里面有不是有效文本的字节
word-too-long = 长度超过 { $most } 个字符
no-words-given = 没有输入任何单词。
too-many-words = 单词超过了 { $most } 个。
not-a-word = 「{ $word }」不是单词：{ $cause }。
not-letters = 「{ $word }」里有字母以外的字符，是不是输错了？
word-has-letters = { $word } 有 { $count } 个字母
odd-length = { $words }，其他词却都是 { $usual } 个，是不是输错了？
mixed-lengths = 大多数词有 { $usual } 个字母，但有的不是。是不是输错了？
same-letters = 如果不区分变音符号，{ $first } 和 { $second } 的字母完全相同。
    .terminal = 请加上 --keep-accents。
not-on-board = 题面上没有 { $word }。
not-on-board-near = 题面上没有 { $word }，你是想输入 { $near } 吗？
not-playable = 一局需要 2 到 20 个不同的词，每词最多 15 个字母，机会为 1 到 99 次。

## Dealing

ask-secret = 一人输入单词或短语（不会显示），再把键盘交给另一人。
ask-shape = 想一个词，它有几个字母？如果是两个词，就像 3 5 这样输入。
ask-idiom-shape = 想一个成语，每个字的拼音各有几个字母？例如 2 3 2 2。
secret-length = 谜底有 { $has } 个字母，不是 { $asked } 个。
secret-off-board = 这个谜底不能用。{ $cause }
secret-unplayable = 这个谜底不能用：{ $cause }。
hint-cut = 线索只保留了前 { $most } 个字符。
hint-blanked = 线索里出现了谜底，所以会显示为：{ $shown }
hint-gives-away = 线索泄露了谜底。
deal-needs-a-player = 这种玩法需要有玩家在心里想好一个词。
    .terminal = 要分享自己出的词，请把 --reverse 或 --ask-secret 换成 --secret。
deal-out-of-range = 生成的题面有 5 到 20 个词，每词 4 到 15 个字母，机会为 1 到 99 次。
deal-overlap = 没找到重合度为 { $asked } 的题面，最多只能达到 { $most }。
given-overlap = 这些词的重合度是 { $has }，不是 { $asked }。
deal-too-few =
    词表里 { $length } 个字母的词{ $has ->
        [0] 一个也没有
       *[other] 只有 { $has } 个
    }，而题面需要 { $needed } 个。
deal-too-few-of-any =
    词表里{ $has ->
        [0] 没有 4 到 15 个字母的词
       *[other] 同样长度（4 到 15 个字母）的词最多只有 { $has } 个
    }，而题面需要 { $needed } 个。
deal-too-few-different = 去掉只差变音符号的词后，词表里的词不够了：题面需要 { $needed } 个。
deal-unfair-tries = 只有 { $tries } 次机会，出不了公平的题面。
    .terminal = 请调高 --tries，或加上 --unfair，玩不保证能赢的题面。
    .page = 请在选项里增加「机会」，或选择「不公平」模式。
deal-unfair-count = 没找到 { $count } 个词的公平题面。
    .terminal = 请调低 --count，或加上 --unfair，玩不保证能赢的题面。
deal-unfair-list = 用这些词没能凑出公平的题面。
    .terminal = 加上 --unfair，可以出不保证能赢的题面。
    .page = 请在选项里换一个词表，或选择「不公平」模式。
deal-not-unfair = 没找到不公平的题面：最佳策略总是能赢。
deal-level-out-of-reach = 当前条件达不到难度 { $level }，这是最接近的公平题面：随手猜的胜率是 { $careless }。
deal-nearest-size = 这个词表能凑出的最接近的题面是 { $count } 个词，每词 { $length } 个字母。
lives-out-of-range = 一局只能有 1 到 { $most } 条命。
no-words = 词表里没有单词。
no-words-of-length = 词表里没有 { $length } 个字母的词。
no-book-words = 课本规则要求一个词最多有 { $lives } 种字母，词表里没有这样的词。
no-book-words-of-length = 课本规则要求一个词最多有 { $lives } 种字母，词表里 { $length } 个字母的词都不符合。
no-daily = 这个词表的词太少，出不了每日谜题。
unfair-board = 这个题面不公平：{ $words } 个可能的密码中，最佳策略能猜中 { $wins } 个（{ $chance }）。
unfair-adversary = 对手专挑你猜不中的。
unwinnable-word = 这个词的字母种类比能猜的次数还多。
adversary-without-list = 对手这次不会换词。{ $cause }
replay = 你玩过这个谜题，这次算重玩，不计成绩。

## Playing Hack

game-over = 游戏已经结束。
likeness = { $likeness }/{ $length } 正确
hack-empty-guess = 请输入题面上的一个词。
hack-repeated = { $word } 已经试过了。
hack-removed = { $word } 是废词，已被移除。
hack-nothing-there = 那里没有可选的东西。
log-accepted = 密码正确。
log-denied = 拒绝访问。{ $likeness }/{ $length } 正确。
log-denied-fallout4 = 拒绝访问。相似度={ $likeness }
log-dud-removed = 已移除废词：{ $word }。
log-tries-restored = 机会已恢复。
log-no-effect = 已经没有废词了。
hack-won = 你赢了，用了 { $tries } 次机会。
hack-lost = 你输了。密码是 { $word }。
hack-lost-adversary = 你输了。对手没有定下密码，不过 { $word } 符合所有反馈。

## Playing Hangman

right-letter =
    { $count ->
        [1] 猜对了，词里有「{ $letter }」。
       *[other] 猜对了，词里有 { $count } 个「{ $letter }」。
    }
wrong-letter = 不对，词里没有「{ $letter }」。
right-word = 猜对了，就是这个词。
wrong-word = 不对，不是「{ $word }」。
hangman-repeated = 「{ $guess }」已经猜过了。
hangman-not-a-letter = 这不是字母。
hangman-other-script = 「{ $letter }」属于另一种文字，这次不算。
hangman-not-offered = 「{ $letter }」不在备选字母里，这次不算。
hangman-contradicts = 「{ $word }」与「{ $letter }」的已知情况不符，这次不算。
hangman-letters-only = 按课本规则，一次只能猜一个字母。
hangman-wrong-length = 请输入一个字母，或整个词（{ $count } 个字母）。
letter-hint =
    试试「{ $letter }」。{ $count ->
        [0] 词表里没有符合的词，这是按拼写规律推测的
       *[other] 有 { $count } 个词符合
    }，胜率 { $chance }。
no-hint = 没有词表，给不了提示。
    .terminal = 可用 --dict 指定词表。
clue = 线索：{ $text }
no-clue = 这个词没有线索。
no-clue-adversary = 对手还没定下是哪个词，给不了线索。
hangman-won = 你赢了，猜错 { $misses } 次！谜底是 { $word }。
hangman-lost = 你输了。谜底是 { $word }。

## The computer guesses

reverse-bad-shape = 请输入字母个数，例如 6；两个词就像 3 5 这样输入。
reverse-no-question = 现在没有要回答的问题。
reverse-not-a-blank = 第 { $position } 位不是空位。
reverse-not-positions = 请输入这个字母的位置，例如 2 5；词里没有就输入 n。
reverse-not-yes-or-no = 请输入 y（是）或 n（否）。
taken-back = 已撤销。
nothing-to-undo = 没有可撤销的操作。
reveal-not-a-word = 这不是单词：{ $cause }。
no-slips = 你的回答全都与这个词相符。
slip-letter = 你说「{ $letter }」{ $said }，其实它{ $truth }。
slip-said-yes = 我猜「{ $word }」时，你说是。
slip-said-no = 我猜「{ $word }」时，你说不是。
slip-length = 「{ $word }」有 { $has } 位，可你说的是 { $said } 位。
places = 在第 { $positions } 位
places-none = 不在词里

## After a game

meaning = { $word }：{ $text }
share =
    lexlock { $title } { $date }：{ $result }{ $hints ->
        [0] { "" }
       *[other] ，提示 { $hints } 次
    }
    { $marks }
share-title = { $game }（{ $list }）
share-lost = 失败
share-hack-won = 用 { $tries } 次机会获胜
share-hangman-won = 获胜，猜错 { $misses } 次
share-replay = （重玩）
review-hack = { $word } { $likeness }/{ $length }：{ $text }
review-password =
    { $before ->
        [1] 正是密码，也是唯一符合反馈的词。
       *[other] 正是密码，当时有 { $before } 个词符合反馈。
    }
review-hack-wasted =
    { $before ->
        [1] 白猜了。之前的反馈已经排除了它，当时只剩一个词符合。
       *[other] 白猜了。之前的反馈已经排除了它，猜完后符合的还是那 { $before } 个词。
    }
review-hack-narrowed = 候选词从 { $before } 个减到 { $after } 个。
review-hack-missed = 猜 { $word } 就能进去了。
review-hack-risky = 冒险了：这样猜胜率是 { $chance }，而猜 { $word } 稳赢。
review-hack-better = 猜 { $word } 更好，胜率能从 { $chance } 提高到 { $best }。
review-hack-luck = 全凭运气：它的胜率是 { $chance }，没有哪个词更高。
review-safe = 稳妥：之后只要不失误就不会输。
review-hangman = { $guess }：{ $text }
review-right-word = 正是谜底。
review-unlisted-hit = 猜中了。词表里没有符合的词，无法评判。
review-unlisted-miss = 没猜中。词表里没有符合的词，无法评判。
review-wasted-word = 白猜了。当时词表里符合的词中没有它。
review-wasted-letter =
    { $before ->
        [1] 白猜了。当时只剩一个词符合，里面没有这个字母。
        [2] 白猜了。当时符合的两个词都没有这个字母。
       *[other] 白猜了。当时符合的 { $before } 个词都没有这个字母。
    }
review-nearly-wasted = 几乎白猜。当时符合的 { $before } 个词中，只有 { $having } 个有这个字母。
review-hit =
    { $before ->
        [1] 猜中了，当时只剩一个词符合。
       *[other] 猜中了，{ $before } 个候选词还剩 { $after } 个。
    }
review-miss = 没猜中，{ $before } 个候选词还剩 { $after } 个。
review-letter-risky = 冒险了：这样猜胜率是 { $chance }，而猜「{ $letter }」稳赢。
review-letter-better = 猜「{ $letter }」更好，胜率能从 { $chance } 提高到 { $best }。
review-letter-fine = 不比任何字母差，胜率 { $chance }。
stats-level = { $level } { $name }
stats-won = 胜率 { $share }，{ $hinted } 局用了提示。
stats-safe = { $games } 局中有 { $kept } 局没有无谓冒险。
stats-own-lists = 自建词表
stats-others = 不分难度
stats-best-run = 闯关纪录：{ $best } 分。
stats-by-guesses = 获胜时猜了几次
stats-by-misses = 获胜时猜错几次

## Rounds

round-heading = 第 { $number }/{ $words } 个词
round-standing = 已猜出 { $found } 个
round-score =
    { $words } 个词猜出了 { $found } 个{ $hints ->
        [0] { "" }
       *[other] ，用了 { $hints } 次提示
    }。
round-over = 练习结束
round-missed = 没猜出的词：
round-retry = （只练没猜出的词）
round-untitled = lexlock 练习
round-titled = lexlock 练习「{ $title }」
round-share =
    { $title }：{ $score }
    { $marks }
round-share-missed = 没猜出的词：{ $words }
round-words = 词数
round-all-words = 全部
round-lives = 命数
round-clues = 开局就给线索
round-shuffled = 打乱顺序
round-needs-a-list = 练习会自己出词，不能指定谜底，也不能用狡猾对手或让电脑来猜。
round-too-many = 一轮练习最多 { $most } 个词，而这一轮会有 { $words } 个。
    .terminal = 请用 -n 指定词数。
    .page = 请少选一些词。
round-too-long = 分享码或链接最多容纳 { $most } 个字符，装不下这 { $words } 个词和它们的线索。请减少词数或缩短线索。
round-gives-away = 这些词的线索泄露了谜底：{ $words }。
round-dealt = 一轮练习，共 { $count } 个词：{ $words }
round-without-page = 这个二维码里是分享码，可用于 `lexlock play` 或网页上的分享码输入框。加上 --page URL，里面就是链接。
qr-too-long = 无法生成二维码：连同网址最多容纳 { $most } 个字符，现在有 { $has } 个。分享码或链接仍然可用。缩短练习即可生成二维码。
qr-needs-room = 二维码需要 { $columns } 列、{ $rows } 行的窗口。请放大窗口或缩小字号。
series-not-now = 现在还不能这样做。

## Runs. A place has to fit 78 columns.

run-terminal = 第 { $number } 台终端
run-word = 第 { $number } 个词
run-standing = 得分 { $score } · 失败 { $losses }/{ $most }
run-points-hack =
    +{ $points } 分：难度 { $level }，{ $spare ->
        [0] 机会刚好用完
       *[other] 还剩 { $spare } 次机会
    }。
run-points-hangman = +{ $points } 分：难度 { $level }，还剩 { $spare } 条命。
run-points-less = 因求助扣了 { $percent }%。
run-loss =
    { $left ->
        [0] 这是第三次失败。
       *[other] 再失败 { $left } 次，闯关就结束。
    }
run-over = 闯关结束
run-score = 闯关结束：过了 { $won } 关，共 { $score } 分。
run-new-best = 你刷新了自己的纪录！
run-best = 你的纪录是 { $best } 分。
run-share = lexlock { $game }闯关：{ $score } 分 { $marks }
run-challenge =
    { $result }
    你能超过我吗？{ $way }
run-place =
    { $place ->
       *[1] 门房。这台终端控制着外围的栅栏。
        [2] 食堂。这台终端守着零食售货机。
        [3] 收发室。这台终端守着没送出去的信。
        [4] 宿舍。这台终端守着一排储物柜。
        [5] 医务室。这台终端守着医生的笔记。
        [6] 车间。这台终端守着一个沉睡的机器人。
        [7] 泵房。这台终端守着水闸。
        [8] 电台室。这台终端守着仅有的一个频率。
        [9] 档案室。这台终端守着基地的图纸。
        [10] 发电机房。这台终端守着总电闸。
        [11] 种子库。这台终端守着一万个抽屉。
        [12] 主任办公室。这台终端守着她的日记。
        [13] 气闸舱。这台终端守着一扇没有把手的门。
        [14] 电梯。这台终端守着一个没标楼层的按钮。
        [15] 最后一道关卡。这台终端守着人员名册。
        [16] 果园。这台终端守着园门，还会反击。
        [17] 湖边。这台终端守着渡船，还会反击。
        [18] 村庄。这台终端守着客栈，还会反击。
    }
run-found =
    { $place ->
       *[1] 栅栏缓缓滑开。出入记录的最后一条写着：下去 41 人，无人上来。
        [2] 所有货道一齐转了起来。里面贴着一张字条：「下去了。记得喂猫。」
        [3] 满满一袋信，全是寄给这座基地的，日期全是明年春天。
        [4] 四十一张床，铺得整整齐齐。有一张还是温的，上面沾着猫毛。
        [5] 最后一页写着：「全员身体健康。开心得有些可疑。」
        [6] 它醒过来，扫了扫一个墙角，然后举起扫帚，指向下楼的台阶。
        [7] 楼梯间的水退了。一串湿漉漉的小爪印，在你前头一路延伸。
        [8] 一阵杂音过后，深处传来一个声音：「上面有人吗？带点茶下来。」
        [9] 图纸上一共五层。有人用铅笔添上了第六层，还画了个笑脸。
        [10] 灯一层接一层地往下亮去。几乎所有的电，都送往了深处。
        [11] 每个抽屉都是空的，每张标签上都添了同样的字：「已种下。」
        [12] 「跟总部说我们三月就关门了。至今没人来查。」
        [13] 门叹了口气，开了。门后的空气暖暖的，带着刚割过的青草味。
        [14] 你往下沉了整整一分钟。下面不知哪里有人在弹钢琴，弹得真差。
        [15] 四十一个名字，后面又用蜡笔添了十二个。再往下是一行空白，留给你的。
        [16] 画出来的天空下，长着一片苹果树。梯子上有人朝你挥挥手，又指指前方。
        [17] 渡船载你过湖，一只猫蹲在船头看着你。再往下，还别有天地。
        [18] 他们给你留了一把椅子。对了，他们说，地窖里也有一台终端。
    }

## The Hack solver

not-a-clue = 「{ $text }」不是反馈，请写成 MEND=2 这样。
not-a-likeness = 「{ $text }」不是相似度，请写成 2、2/7 或 Likeness=2 这样。
likeness-out-of-range = { $length } 个字母的词，相似度不可能是 { $likeness }。
likeness-without-word = 请写明得到「{ $likeness }」的是哪个词，例如 MEND 2。
tries = { $tries } 次机会
solver-summary = { $words } 个词{ $clues }：{ $candidates } 个候选词，还剩 { tries }（{ $basis }）。
basis-exact = 精确
basis-inexact = 不精确
basis-estimate = 估算，不精确
basis-spelling = 仅凭拼写粗略估算
advice-no-tries = 机会已经用完。
advice-password = 密码是 { $word }。
advice-sure = 猜 { $word }。稳赢：{ $all } 个候选词都能在 { tries }内猜中。
advice-best = 猜 { $word }。没有稳赢的策略：{ tries }内，最多能猜中 { $all } 个候选词中的 { $wins } 个（{ $chance }）。
advice-best-seen = 猜 { $word }。结果不精确：目前找到的最佳策略能在 { tries }内猜中 { $all } 个候选词中的 { $wins } 个（{ $chance }）。
advice-probe = { $word } 不可能是密码，但它的相似度最能区分候选词。
advice-probe-beats = { $word } 不可能是密码，但它的相似度最能区分候选词：直接猜候选词只能猜中 { $rival } 个。
outcome = 如果是 { $likeness }/{ $length }：{ $words }
outcome-in = 破解成功
outcome-candidates = 候选词：{ $words }
ranking = 胜数 { $wins }/{ $all }：{ $words }
ranking-at-least = 胜数至少 { $wins }/{ $all }：{ $words }
contradiction = 没有哪个词符合所有反馈。
contradiction-all-tried = 每个词都试过或被移除了，可能漏输了一个词。
contradiction-without = 如果不算 { $clues }，可能是 { $words }。
contradiction-dud = 如果废词记错了，可能是 { $words }。
contradiction-tips = 相似度数的是同一位置上相同的字母，而不是两个词共有的字母。也可能有词输错了或漏掉了。
doubt-gap = 地址在 { $address } 之后不连续，可能漏了几行和其中的词。
doubt-strays = 已略去 { $text }：这些词都是 { $length } 个字母，它可能输错了。

## The Hack solver: doubts. The last four are labels for the player's answers to them.

screen-no-addresses = 这像是一屏缺了地址的内容。请连同 0xF5C0 这样的地址一起复制，或直接输入单词。
basis-doubtful = 前提是识别无误
advice-doubtful =
    { $count ->
        [1] 猜 { $word }，只有它符合识别结果。
       *[other] 猜 { $word }，按识别结果它是最佳选择。
    }核对疑点之前，不能保证正确。
ranking-as-read = 按识别结果，胜数 { $wins }/{ $all }：{ $words }
doubt-part-of-dump = 这 { $rows } 行凑不成完整的两栏，可能漏了词。
doubt-damaged-row = { $address } 这一行不是 12 个字符，可能漏了一个词。
doubt-misread = 已把 { $seen } 当作 { $word }。
doubt-repeated = { $word } 出现了两次，其中一个可能认错了。
doubt-misread-guess = 已把记录里的 { $seen } 当作 { $word }。
doubt-unknown-guess = 记录里有 { $word }，题面上却没有。
doubt-no-likeness = 没能认出 { $word } 的相似度。
doubt-unread-line = 没看懂「{ $line }」这一行。
doubt-tries = 看不清还剩几次机会，暂按 { $count } 次算。
doubt-remarks = 已略去备注「{ $text }」。
doubt-word = { $word } 可能是 { $other }。
doubt-maybe-no-word = { $word } 可能不是单词。
doubt-missed-word = 可能漏了一个像 { $word } 的词。
doubt-word-length = 无法确定单词的长度。
doubt-cut-off = 屏幕有一部分被挡住或没拍全，可能漏了词。
doubt-clue = 反馈 { $clue } 可能是 { $other }。
doubt-missing-clues = 用掉的机会比记录里的多，可能漏了反馈。
doubt-it-is = 是 { $text }
doubt-no-word = 没有这个词
doubt-add = 添加 { $word }
doubt-checked = 已核对

## The Hack solver: tricks, and what a note changed

tricks-not-needed = 别用括号秘技：你用不着，而且它可能移除策略里要猜的词。
tricks-later = 括号秘技留到只剩一次机会时再用，因为它可能恢复机会。
tricks-before-last-try = 趁最后一次机会还在，现在就用括号秘技：它可能恢复机会。
tricks-now = 现在就用括号秘技：机会已经恢复过一次，剩下的只会移除废词。
fix-needs-two-words = 先写错的词，再写对的词，例如 fix FLARE FLAME。
noted-clue = 已记下：{ $word } 的相似度是 { $likeness }。
noted-correction = 已更正：{ $word } 的相似度是 { $likeness }。没有消耗机会。
noted-dud = 已记下：{ $word } 被移除了。
noted-tries = 已记下：还剩 { $count } 次机会。
noted-words = 单词已修改，现在有 { $count } 个。
noted-checked = 已记为核对无误。
noted-undo = 已撤销上一步。

## The Hack solver: pictures

picture-no-terminal = 图片里没找到终端。请从正面拍下整个屏幕，连同地址，并且拍清楚。
picture-no-words = 图片里有终端，但一个词也看不清。
picture-too-many-pixels = 图片超过了 { $most } 百万像素的上限。
picture-too-large = 图片文件超过了 { $most } MB 的上限。
picture-heic = 无法读取 HEIC 图片。请把照片存为 JPEG；iPhone 可在「相机」的「格式」里选择「兼容性最佳」。
picture-unknown-format = 这不是 JPEG、PNG、WebP 或 BMP 图片。
picture-damaged = 图片文件已损坏或不完整。

## The Hangman solver

pattern-empty = 词形是空的。请像 _a__ 这样输入，每个空位用 _ 表示。
pattern-unreadable = 无法识别词形或猜错的字母：{ $cause }。
pattern-not-a-letter = 猜错的字母里有「{ $text }」，但它不是字母。
pattern-finished = 词形里没有空位，这个词已经猜出来了。
pattern-contradiction = 词形里有「{ $letter }」，它不可能又是猜错的字母。
pattern-no-lives = 命已用完，这局输了；如果游戏还在继续，请填写还剩几条命。
no-letters-left = 词表里的字母都猜过了。
letter-summary =
    { $lives } 条命；{ $count ->
        [0] 词表里没有符合的词，请检查词形
       *[other] { $count } 个词符合
    }
letter-advice = 猜「{ $letter }」。胜率 { $chance }（{ $basis }）。
letter-grounds =
    还剩 { $lives } 条命，所用词表：{ $list }。{ $count ->
        [0] 其中没有符合的词，请检查词形。
       *[other] 有 { $count } 个词符合。
    }

## How a list was read

reading-format = 格式：{ $format }。编码：{ $encoding }。
reading-format-guessed = 格式：{ $format }。编码：{ $encoding }（推测）。
    .terminal = 如果出现乱码，请指定 --encoding。
    .page = 如果出现乱码，请在读取选项里选择语言或编码。
reading-source =
    { $role ->
       *[word] 单词取自{ $columns }。
        [hint] 线索取自{ $columns }。
        [category] 分类取自{ $columns }。
        [reading] 拼音取自{ $columns }。
    }
reading-column = 第 { $number } 列
reading-column-named = 第 { $number } 列（{ $name }）
reading-listed = { $first }、{ $second }
reading-example = 例如，「{ $word }」会用来出题。
reading-example-hint = 例如，「{ $word }」的线索是「{ $hint }」。
reading-title = 已跳过标题「{ $text }」。
reading-header = 已跳过表头「{ $text }」。
reading-unsure-header = 第一行「{ $text }」也会用来出题。
    .terminal = 如果它是表头，请加上 --header yes。
reading-hints = { $count } 个词带有线索。
reading-categories = { $count } 个分类：{ $names }。
reading-category = { $name }（{ $count }）
reading-pinyin = 在猜词游戏里，中文词语猜的是拼音。
reading-dictionary = 这是一部词典，所以不会用冒犯性的词出题。
reading-skipped = 跳过了 { $count } 项（{ $reason }）：{ $examples }。
reading-place = 第 { $line } 行的「{ $text }」
reading-reason =
    { $reason ->
        [duplicate] 词表里已有
        [possessive] 词典里的所有格形式
        [no_letters] 没有字母
        [control_characters] 含控制字符
        [invalid_bytes] 含此编码下无效的字节
        [too_long] 太长，不像单词或短语
        [missing_word] 这一行没有单词
        [not_a_word] 词典标明不能单独成词
        [heading] 标题或合计
       *[prose] 词表前后的文字
    }

## Why a list was not read. Each is a clause that follows the list's name.

reading-failed = 无法读取（{ $detail }）
reading-too-large = 超过了 { $megabytes } MiB 的上限
reading-line-too-long = 第 { $line } 行超过了 { $megabytes } MiB 的上限
reading-too-many-cells = 单元格、值或行的数量超过了 { $most } 的上限
reading-binary =
    { $kind ->
        [unknown] 这是二进制文件，不是词表；请把单词存为 UTF-8 编码的 CSV 或纯文本
       *[other] 这是二进制文件（{ $kind }），不是词表；请把单词存为 CSV 或纯文本，压缩包请先解压
    }
reading-other-text = 这是 { $kind }，不是词表；请把单词存为 UTF-8 编码的 CSV 或纯文本
reading-empty = 里面没有单词
reading-all-skipped = 里面没有能用来出题的词（{ $reason }，例如{ $example }）
reading-unknown-encoding = 不认识「{ $label }」这种编码；请用 utf-8、utf-16、latin1、windows-1250 这样的名称
reading-no-such-column = 没有 { $wanted } 这一列，只有{ $others }
reading-no-such-number = 没有 { $wanted } 这一列；一共 { $count } 列，没有表头
reading-no-such-separator = 没有哪一行含有分隔符「{ $text }」
reading-ends-early = 无法按 { $format } 读取：内容在第 { $line } 行提前结束
reading-too-deep = 无法按 { $format } 读取：第 { $line } 行的嵌套超过了 { $most } 层的上限
reading-entities = 无法按 { $format } 读取：第 { $line } 行有自定义实体，这类实体一律不展开
reading-bad-syntax = 无法按 { $format } 读取：第 { $line } 行已损坏（{ $detail }）
reading-damaged-workbook = 这个工作簿已损坏或设有密码（{ $detail }）；请另存为 CSV
reading-no-workbook-reader = 这是工作簿，但相应的读取组件加载失败；请检查网络，或另存为 CSV
reading-not-a-format = 没有「{ $text }」这种格式。可用的格式：{ $others }。
reading-not-yes-or-no = 从「{ $text }」看不出有没有表头，请用 yes、no 或 auto。
reading-not-a-column = 「{ $text }」不是某一列，请给出列名或列号（从 1 数起）。

## A list that can be read in several ways, and the answers

reading-phrase-or-words = { $example } 可能是一个短语，也可能是几个词
reading-phrase-hint-or-words = { $example } 可能是一个短语、一个词加线索，也可能是几个词
reading-row-or-words = { $example } 可能是表格的一行，也可能是几个词
reading-count-or-phrase = { $example } 可能是一个词加词频，也可能是一个短语
reading-header-or-word = { $example } 可能是表头，也可能是第一个词
reading-which-column = { $example } 里不止一列可能是单词
reading-as-lines = 每行是一个词或短语
reading-as-inline = 每行有几个词
reading-as-counts = 数字是词频，不用来出题
reading-as-columns = 每列各是一份词表
reading-as-table = 每行是一个词加线索
reading-as-column = 单词在第 { $number } 列
reading-as-header = 是表头
reading-as-entry = 是第一个词
line-give-options = { $cause }；请加上 { $options }
line-either-option = { $first } 或 { $second }
line-which-reading = 哪一种对（1 到 { $count }）？
line-reading-answer = { $number }. { $label }（{ $flag }）

## Backups

backup-not-one = 这不是 lexlock 的备份，或者备份不完整。未做任何更改。
backup-newer = 这份备份来自新版 lexlock，更新后才能导入。未做任何更改。
backup-damaged = 这份备份已损坏。未做任何更改。
backup-too-large = 这份备份超过了 { $megabytes } MB 的上限。未做任何更改。
backup-contents = { $finished } 局已结束的游戏、{ $games } 局进行中的游戏和 { $lists } 个词表
backup-exported = 已导出你的设置和闯关纪录，以及 { $contents }。
backup-imported = 已导入 { $contents }。
backup-nothing-new = 备份里的游戏和词表，这里都已经有了。
backup-preferences = 已改用备份里的设置。
store-list-kept = 「{ $name }」已存为文件。要玩它，请运行：lexlock hangman { $options }
store-list-left-out = 警告：备份里没有「{ $name }」的单词。{ $cause }
store-list-too-large = 它是词典，或者大得装不下。
store-not-a-backup = { $path } 已存在且不是备份，所以没有动它。请换一个文件名。
store-import-failed = 无法写入 { $folder }（{ $cause }），导入已中止。再次导入即可补上其余部分。

## The program's files and input

verbatim = { $text }
named-problem = { $name }：{ $cause }
standard-input = 标准输入
file-is-folder = 这是文件夹（目录），不是文件
file-too-large = 超过了 { $megabytes } MB 的上限
io-failed = 输入或输出失败：{ $cause }
input-is-needed = 标准输入另有用途，这里不能用 --dict -，请指定一个文件。
input-ended = 游戏还没结束，输入就结束了。
input-endless = 输入里有一行超过 { $megabytes } MB，所以不是文本。
line-not-text = 这一行不是 UTF-8 文本。
line-too-long = 这一行太长了。
no-secret-typed = 没有输入谜底。
not-a-request = 这不是有效的请求：{ $cause }
use-file-option = 要从文件读取单词，请用 --file { $path }
to-resume = 运行 `lexlock resume` 可继续这局游戏。
not-saved = 这局游戏没能保存。
no-such-ui = 界面没有「{ $tag }」的译文。现有语言：{ $others }。
nothing-to-resume = 没有可以继续的游戏。
nothing-finished = 还没有玩完过一局。
no-puzzle-to-print = 这种玩法由电脑来猜，没有可输出的谜题。
store-unwritable = 警告：无法保存到 { $folder }（{ $cause }），这次的内容不会保留。
store-no-folder = 警告：没有数据文件夹，这次的内容不会保留。
store-unreadable = 警告：无法读取 { $path }（{ $cause }）。
store-newer = 警告：{ $what } 来自新版 lexlock，已保留，但不会使用。
store-damaged = 警告：{ $what } 已损坏，已保留，但不会使用。
store-waiting-for-list = 警告：有一局存档需要词表 { $path } 才能继续。
store-lines =
    { $path } 的第 { $first } 行{ $more ->
        [0] { "" }
       *[other] （及另外 { $more } 行）
    }

## The program's reports

dealt-board =
    单词：  { $words }
    密码：  { $password }（{ tries }，{ $fairness }，随手猜胜率 { $careless }，重合度 { $overlap }）
    分享码：{ $code }
dealt-fair = 公平
dealt-not-fixed = 不固定
words-count = { $words } 个词
words-of-length = { words-count }，每词 { $length } 个字母
words-of-lengths = { words-count }，每词 { $least } 到 { $most } 个字母
words-too-few = 词表里只有 { $count } 个词可供抽取。
words-withheld = 冒犯性的词（助手认得，但不用来出题）：{ $count }
report-tricks = 括号秘技：
report-likeliest = 最可能的词：{ $words }
column-letter = 字母
column-in-word = 命中率
column-to-win = 胜率
column-played = 局数
column-won = 获胜
column-streak = 连胜
column-best = 纪录
stats-none = { $game }：还没玩过
stats-all = 总计
reverse-won = 我赢了！这就是你想的词。
reverse-won-characters = 我赢了！你想的词是「{ $word }」。
reverse-lost = 你赢了！我没猜出来。
solver-in = 破解成功。
solver-no-change = 没有任何变化。

## Line mode. Scripts rely on the wording of the first six.

line-difficulty = 难度（1-5）？
line-hack-prompt = 猜哪个词（还剩 { $tries } 次机会）？
line-hangman-prompt = 猜一个字母：
line-position = { $word }   已猜过：{ $tried }
line-lives = { $lives }。
line-won = 你赢了！
line-tried = 你试过 { $word }：{ likeness }
line-hangman-how = 输入一个字母或整个词；输入 ? 看最佳字母，输入 ?? 看线索。
line-hangman-how-without-clue = 输入一个字母或整个词；输入 ? 看最佳字母。
line-bank = 备选字母：{ $letters }
line-go-on = 按 Enter 继续。
line-ask-missed = 输入 m 重练没猜出的词，输入 a 整轮重练，或按 Enter 结束：
line-ask-round-again = 输入 a 再练一轮，或按 Enter 结束：
line-ask-run-again = 输入 a 重新闯关，或按 Enter 结束：
line-secret = 谜底（不会显示）：
line-share = 分享这个谜题：lexlock play { $code }
line-ask-review = 要复盘吗（y/N）？
line-review = 复盘：
line-reverse-how = 请回答字母的位置，例如 2 5；没有就输入 n。输入 u 可撤销一次回答。
line-where-is = 「{ $letter }」在第几位？
line-is-it = 是「{ $word }」吗（y/n）？
line-reverse-won = 我赢了！你想的词是「{ $word }」。
line-reverse-confirm = 如果不对，请输入你想的词，或输入 u 撤销；对的话按 Enter：
line-reverse-ask-word = 你想的是什么词（输入 u 可撤销）？
line-ask-words = 输入单词或粘贴整屏内容，以空行结束。也可以输入图片的路径。
line-words-kept = 其他词已保留：请输入更正后的词，以空行结束。
line-words-again = 请重新输入单词。
line-solver-how =
    输入猜完得到的相似度，例如 2。也可以输入（WORD 代表单词）：
      WORD 2     试了别的词，或更正它的相似度
      dud WORD   秘技移除了一个废词       restore    秘技恢复了机会
      add WORD   补上漏掉的词             fix A B    把单词 A 改成 B
      undo       撤销上一步               tries N    设置剩余机会
      list       评估每个词               quit       退出
line-undo-or-add = 输入 undo 撤销，或用 add 补上漏掉的词。
line-if-refused = 如果被拒绝，请输入它的相似度；否则输入 quit：
line-likeness-of = { $word } 的相似度是多少（还剩 { tries }）？
line-its-likeness = 它的相似度是多少？
line-pattern-how =
    输入目前的词形，每个空位用 _ 表示，例如 _a__。每猜一次，就输入新的词形；
    猜错了则输入那个字母。输入 undo 撤销一步，输入 quit 退出。
line-pattern = 词形？
line-pattern-or-letters = 词形，或猜错的字母？
line-found = 就是这个词。

## Playing a whole list with the solver

line-bench-length = 长度
line-bench-games = 局数
line-bench-solver = 助手获胜
line-bench-baseline = 基准获胜
line-bench-all = 全部
line-bench-time = 助手用时 { $solver } 秒；基准策略（总猜最常见的字母）用时 { $baseline } 秒。

## The solvers in a terminal

line-new-screen = 开始输入新的一屏，请以空行结束。
line-words-read = 单词：{ $words }
line-doubt = 疑点：{ $doubt }
line-doubts-how = 请对照屏幕核对。用 fix A B（把 A 改成 B）、add、dud 或 WORD 2 更正，然后输入 ok。
line-completions = { $start } 可能是 { $words } 的开头。
tui-check = 请核对
tui-doubts = 疑点
tui-doubts-how = 更正后输入 ok。
tui-lives-at-start = 开局命数
key-complete = 补全
key-other-completion = 换一个

## The full screen's menu and settings

menu-tagline = lexlock：两款考验推理的单词游戏
menu-list = 词表：{ $list }
menu-more = 更多
menu-play = 开始游戏
menu-level = 难度 { $level }：{ $name }
menu-any-level = 难度：不限
menu-daily = 每日谜题
menu-adversary = 狡猾对手
menu-solver = 助手
menu-hack-about = 用四次机会找出密码，每次只告诉你有几个字母的位置对了。每个题面都经过验证，一定有办法赢。
menu-hack-level-about = 按 Enter 或 1 到 5 设置难度。难度经过测算：越高，随手猜就越容易输。
menu-hack-daily-about = 今天的题面，人人相同，成绩可以分享。
menu-hack-adversary-about = 终端不预设密码。它句句属实，却总挑对你最不利的回答。一步不错才能赢。
menu-hack-solver-about = 卡在《辐射》的终端前了？给一张图片或输入上面的词，就知道猜哪个最好。
menu-unfair = 不公平题面
menu-unfair-about = 这种题面会尽量少透露信息。你会得知最高胜率是多少。
menu-hangman-about = 一次一个字母，把词猜出来。卡住了可以看最佳字母或词义线索。
menu-hangman-level-about = 按 Enter 或 1 到 5 设置难度。难度 1 是小孩也认识的词，越往上越生僻。
menu-hangman-daily-about = 今天的词，人人相同，成绩可以分享。
menu-hangman-adversary-about = 谜底不固定。对手的回答总有一个真实的词对得上，但它会能躲就躲。
menu-hangman-solver-about = 输入词形和猜错的字母，就能得到最佳字母和它的胜率。
menu-category = 选择分类
menu-chosen-category = 分类：{ $name }
menu-category-about = 动物、食物、国家等等，也可以是你自己词表里的分类。所有词都出过一遍才会重复。
menu-run = 开始闯关
menu-hack-run-about = 破解一台又一台终端，深入一座封闭的基地。第三次被锁定，闯关就结束。你能走多深？
menu-hangman-run-about = 词越来越难，猜出就得分，失败三次为止。剩的命越多得分越高，用提示则会扣分。
menu-round = 课堂练习
menu-round-about = 把一个词表或分类里的词各猜一遍，最后给出成绩。一个分享码就能发给全班。
menu-language = 单词语言
menu-language-about = 从本菜单开始的游戏用哪个内置词表。用 --dict FILE 可以玩自己的词表。
menu-two-players = 双人游戏
menu-two-players-about = 一人悄悄输入单词或短语，另一人来猜。
menu-reverse = 电脑来猜
menu-reverse-about = 你想一个词，让电脑来猜。
menu-resume = 继续游戏
menu-resume-about = 接着玩上次没玩完的游戏：{ $game }。
menu-no-resume = 没有未完的游戏
menu-no-resume-about = 现在没有未完的游戏。中途离开时游戏会保存，可以从这里继续。
menu-last = 上局结果
menu-last-about = 查看上一局的结果、复盘和分享码。
menu-code = 输入分享码
menu-code-about = 玩朋友发给你的谜题。
menu-stats = 战绩
menu-stats-about = 你的局数、胜局和连胜。
menu-settings = 设置
menu-settings-about = 界面语言、配色、终端风格、动画和猜词的图案。
menu-quit = 退出
menu-quit-about = 退出 lexlock。
setting-on = 开
setting-off = 关
setting-ui = 界面语言
setting-ui-about = 菜单和消息的语言。要猜的词用什么语言，请在菜单里另行选择。
setting-ui-automatic = 跟随系统
setting-theme = 配色
setting-theme-about = 设置环境变量 NO_COLOR 可关闭所有颜色。
setting-green = 绿色
setting-amber = 琥珀色
setting-high-contrast = 高对比度
setting-style = 破解终端风格
setting-style-about = 17 行并显示「2/6 正确」，或 16 行并显示「相似度=2」。从下一个题面起生效。
setting-fallout3 = 辐射 3、新维加斯
setting-fallout4 = 辐射 4
setting-motion = 动画
setting-motion-about = 文字逐个打出，按任意键可跳过。
setting-notebook = 笔记
setting-notebook-about = 破解时，已被反馈排除的词会变暗。游戏中可按 # 开关。
setting-drawing = 图案
setting-drawing-about = 猜词时表示还剩几条命的图案。
setting-round-words-about = 「全部」指你的词表或某个分类里的所有词。如果选的是整门语言，则出十个词。
setting-round-lives-about = 猜错几次，这个词就算没猜出。
setting-round-drawing-about = 做这轮练习的人都会看到这个图案。
setting-round-clues-about = 关闭后，玩家仍可以要线索，但成绩里会记一次提示。
setting-round-shuffled-about = 关闭后，按词表原来的顺序出词。
setting-rtl = 从右到左的文字
setting-rtl-about = 如果波斯语在这个终端里顺序反了，请改这一项。这个词应以 س 开头：سلام
setting-rtl-logical = 由终端排列
setting-rtl-reversed = 由 lexlock 翻转

## The full screen's games and solvers

tui-too-small =
    窗口太小：{ $has }。请调到 { $needs } 或更大。
    Esc 退出；--plain 不限窗口大小。
tui-thinking = 思考中，Esc 停止。
tui-stopped = 已停止，没有任何改动。
tui-hint = 提示
tui-how-to-play = 玩法
tui-review = 复盘
tui-share = 分享
tui-share-how = 按住 Shift 可用鼠标选择文字。退出时也会输出这些内容。
tui-share-code =
    玩这个谜题：
    lexlock play { $code }
tui-share-round =
    做这轮练习：
    lexlock play { $code }
tui-ask-code = 输入或粘贴别人发给你的分享码或链接。
tui-header = 内存已暴露。请输入密码。
tui-header-last-try = ！！！最后机会：再错即锁定！！！
tui-header-won = 允许访问。欢迎回来。
tui-header-lost = 终端已锁定。
tui-tries = 还剩 { $count } 次机会：
tui-tries-fallout4 = 剩余机会：
tui-access-granted = 允许访问
tui-locked-out = 已被锁定
tui-hack-aim = 其中一个词是密码。
tui-hack-aim-adversary = 密码不固定：步步紧逼，直到只剩一个词符合。
tui-hack-rules =
    { $aim }猜错会显示相似度：有几个字母相同，而且位置也对。
       猜测  M E N D
       密码  M I N D
             ✓ · ✓ ✓  相似度 3
    同一行里 (..) 或 <..> 这样的成对括号能移除废词或恢复机会。
tui-several-words = 有几个词都这样开头，请继续输入。
tui-only-junk = 这只是乱码，不消耗机会。按 Tab 跳到下一个词。
tui-found = 猜中
tui-hanged = 上绞架
tui-melted = 融化了
tui-no-petals = 花瓣落光了
tui-not-found = 没猜出来
tui-hangman-rules = 输入或点击一个字母。如果词里有它，它所在的位置都会显示出来。
tui-hangman-lives = 如果没有，就少一条命。要在命用完之前猜出这个词。
tui-hangman-book = 每猜一个新字母，无论对错都算一次。
tui-hangman-adversary = 只要还有词可换，对手就会一直换。
tui-the-word-is = 谜底是：
tui-reverse = 我来猜你的词
tui-my-lives = 我有 { $count } 条命
tui-does-it-have = 有「{ $letter }」吗？请标出它的每个位置。
tui-is-it = 是「{ $word }」吗？
tui-not-in-it = 词里没有：{ $letters }
tui-what-was-it = 你想的是什么词？
tui-type-it = 输入这个词，我来核对你的回答。
tui-hack-solver = 破解助手
tui-ask-words = 输入单词、粘贴整屏内容或输入图片路径，然后按两次 Enter。
tui-column-word = 单词（*候选）
tui-column-wins = 胜数
tui-dud = 废
tui-tried = 已试：{ $likeness }
tui-wins = { $wins }/{ $all }
tui-advice = 建议
tui-check-clues = 请核对反馈
tui-tricks = 秘技：{ $tricks }
tui-what-likeness = { $word } 的相似度是多少？
tui-commands = 或 WORD 2、add WORD、fix A B、tries 3
tui-hangman-solver = 猜词助手
tui-pattern = 词形，如 _a__
tui-wrong-letters = 猜错的字母
tui-lives-not-a-number = 命数要填数字。
tui-pattern-how =
    输入目前的词形，每个空位用 _ 表示，然后按 Enter。
    每猜错一个字母少一条命；命数不填则为 7。

## What the full screen's keys do. Each row of them has to fit 78 columns.

key-back = 返回
key-best-letter = 最佳字母
key-change = 更改
key-check = 核对
key-choose = 选择
key-clear = 清空
key-clue = 线索
key-code = 分享
key-dud = 废词
key-go-on = 继续
key-guess = 猜
key-guess-word = 猜整个词
key-hint = 提示
key-level = 难度
key-mark = 标记
key-menu = 菜单
key-missed = 没猜出的词
key-more = 更多
key-move = 移动
key-new-board = 新题面
key-new-line = 换行，再按一次求解
key-next-field = 下一项
key-next-game = 下一局
key-no = 不是
key-not-there = 没有
key-notebook = 笔记
key-notebook-on = 笔记已开
key-or-click = 或点击：标记
key-other-level = 换难度
key-other-word = 换个词
key-play-again = 再玩一局
key-quit = 退出
key-restored = 机会已恢复
key-result = 结果
key-review = 复盘
key-round-again = 再练一轮
key-rules = 规则
key-run-again = 再闯关
key-share = 分享
key-solve = 求解
key-start = 开始
key-that-is-all = 就这些
key-to-letters = 回去猜字母
key-try = 尝试
key-undo = 撤销
key-whole-word = 整个词
key-word = 选词
key-yes = 是

## The web page: its frame and menu

page-title = { $screen } · lexlock
page-home-title = lexlock：破解与猜词，附带解题助手
page-tagline = 两款单词游戏，还有能赢下它们的助手。
page-menu = 菜单
page-loading = 加载中
page-working = 处理中
page-dealing = 出题中
page-not-found = 找不到页面
page-no-such-page = 这个链接不指向 lexlock 的任何页面，可能不完整。
page-not-downloaded = 页面下载失败。请检查网络后刷新。
page-engine-not-loaded = 游戏引擎加载失败，请检查网络后重试。
page-engine-stopped = 游戏引擎已停止（{ $cause }），请重试。
page-unsaved = 浏览器的存储空间被禁用或已满。你仍然可以玩，但离开后游戏和战绩不会保留。
page-damaged = 部分存储的数据已损坏。这些数据仍然保留，其余内容已正常加载。
page-newer = 部分存储的数据来自新版 lexlock，已原样保留。
page-update = 新版本已就绪。
page-reload = 刷新
page-hack-blurb = 四次机会，从内存转储里找出密码。
page-hangman-blurb = 一次一个字母，把词猜出来。
page-play = 开始游戏
page-categories = 分类
page-run = 闯关
page-daily = 每日谜题
page-done = 已完成
page-options = 选项
page-more-games = 助手与更多玩法
page-hack-solver = 破解助手
page-hack-solver-blurb = 卡在《辐射》的终端前了？看看猜哪个最好。
page-hangman-solver = 猜词助手
page-hangman-solver-blurb = 任何局面，都能给出最佳字母。
page-friend = 双人游戏
page-friend-blurb = 出一个词，再把手机递过去，或发个链接。
page-reverse = 电脑来猜
page-reverse-blurb = 想一个词，看它能不能猜出来。
page-round = 课堂练习
page-round-blurb = 每个词猜一遍，一个链接或二维码就能开始。
page-your-words-blurb = 导入文件或粘贴单词，玩自己的词表。
page-your-data = 你的数据
page-stats = 战绩
page-your-words = 你的词表
page-settings = 设置
page-privacy = 你输入的内容不会离开这台设备。
page-unfinished = 未完的游戏
page-continue = 继续{ $game }
page-discard = 放弃{ $game }，{ $labels }
page-discarded = 已放弃这局{ $game }
page-undo = 撤销
page-finished = 已结束的游戏
page-reopen = 复盘上一局{ $game }
page-word-count = { $count } 个词

## The web page: starting and ending a game

page-puzzle-link = 谜题链接
page-not-dealt = 没能出题。{ $cause }
page-bad-link = 这个链接玩不了。{ $cause }
page-bad-link-help = 链接很长，有些应用会把它截断。请让对方重发一次，并完整复制。
page-change-options = 更改选项
page-go-to-menu = 前往菜单
page-try-again = 重试
page-other-tab = 这局游戏已在另一个标签页里继续。
page-your-guess = 你的猜测
page-share = 分享
page-copied = 已复制
page-copy-this = 请复制以下内容
page-result = 结果
page-spoken-won = 你赢了。
page-spoken-lost = 你输了。
page-next-game = 下一局
page-share-result = 分享成绩
page-share-puzzle = 分享谜题
page-review = 复盘
page-review-guesses = 复盘这一局
page-stop = { $text }。

## The web page: Hack

page-hack-opening = { $count } 个词，其中一个是密码。
page-hack-opening-adversary = { $count } 个词。密码不固定：把对手逼到只剩一个词。
page-hack-spoken-opening = 从 { $count } 个词里找出密码：{ $words }。
page-hack-spoken-opening-adversary = 在 { $count } 个词里把对手逼到无路可退：{ $words }。
page-hack-adversary = 密码不固定。每个回答都属实，也都对你最不利。
page-choose-word = 请选一个词。
page-tap-twice = 点两下单词即可提交。
page-tap-again = 再点一下
page-spoken-tap-again = 已选中，再点一下提交。
page-prompt = 选择或输入单词
page-prompt-touch = 点两下单词
page-enter = 提交
page-last-try = 最后一次机会！
page-show-dump = 显示转储
page-show-list = 显示列表
page-dump = 内存转储
page-words = 单词
page-trick = 括号秘技
page-trick-at = { $address } 处的括号秘技
page-tricks = 括号秘技
page-word-removed = ，已移除
page-word-tried = ，已试过，相似度 { $likeness }
page-word-ruled-out = ，已排除
page-word-wins = ，胜率 { $chance }
page-dud = 废词
page-log = 记录
page-log-empty = 你猜的词和它们的相似度会显示在这里。
page-log-entry = { $entry }：{ $answer }
page-hint = 提示
page-notebook = 笔记
page-rules = 规则
page-hack-won = 解锁成功，你赢了！
page-hack-lost = 终端已锁定，你输了。
page-password-is = 密码是 { $word }
page-adversary-cornered = 你把对手逼得只剩下 { $word }
page-adversary-escaped = 密码并未固定。有一个词符合所有反馈：{ $word }
page-primer = 玩法
page-primer-goal = 其中一个词是密码。
page-primer-goal-adversary = 密码不固定，所以要排除到只剩一个词。
page-primer-likeness = 猜错会显示{ $likeness }：有几个字母相同，{ $and }位置也对。
page-primer-term = 相似度
page-primer-and = 而且
page-primer-example = 如果密码是 MINE，猜 MEND 的相似度就是 2，对的是 M 和 N。E 的位置不对。
page-primer-password = 密码
page-primer-result = 相似度 2。
page-primer-reason = E 的位置不对。
page-primer-tricks = 像 { $example } 这样成对的括号是不消耗机会的秘技：能移除一个废词，或恢复你的机会。
page-got-it = 知道了

## The web page: Hangman

page-hangman-opening = 一次猜一个字母，猜错就少一条命。
page-hangman-opening-book = 课本规则：每猜一个字母，无论对错都算一次。
page-hangman-opening-adversary = 谜底不固定：对手会尽量躲开你猜的字母。
page-hangman-opening-bank = 谜底的字母就在其中，选错就少一条命。
page-hangman-opening-pinyin = 猜拼音。拼全一个音节，对应的汉字就会出现。
page-choose-letter = 请选一个字母。
page-letters = 字母
page-key-hit = ，在词里
page-key-miss = ，不在词里
page-blank = 空位
page-space = 空格
page-slots = 单词：{ $slots }
page-slots-characters = 单词：{ $slots }。汉字：{ $characters }
page-best-letter = 最佳字母
page-clue = 线索
page-clue-lead = 线索：
page-guess = 猜测
page-type-letter = 输入一个字母
page-type-word = 或整个词
page-wrong-words = 猜错的词：{ $words }
page-hangman-won = 你赢了！
page-hangman-lost = 你输了。
page-word-is = 谜底是 { $word }
page-adversary-dodged = 谜底并未固定。有一个词符合所有回答：{ $word }

## The web page: two players, and the computer guessing

page-game = 游戏
page-secret-password = 要猜的密码
page-secret-password-help = 4 到 15 个字母。会围绕它生成一个公平的题面。
page-secret-word = 谜底（单词或短语）
page-secret-word-help = 空格、数字和符号一开始就会显示。
page-secret-clue = 线索（可不填）
page-secret-clue-help = 猜的人要看时才会显示。
page-secret-terms = 另定规则
page-play-here = 就在这里玩
page-make-link = 生成链接
page-your-link = 你的链接
page-link = 链接
page-link-help = 谜题就在链接里，但从链接看不出谜底。
page-share-link = 分享链接
page-reverse-intro =
    想一个词，别说出来。电脑有 { $lives ->
        [0] 7
       *[other] { $lives }
    } 条命来猜它。
page-reverse-shape = 有几个字母？
page-reverse-shape-help = 短语请写出每个词的字母数，例如 3 5。中文请数每个字的拼音有几个字母。
page-reverse-start = 我想好了
page-reading-dictionary = 正在翻词典
page-ask-word = 你想的词是「{ $word }」吗？
page-ask-letter = 词里有字母「{ $letter }」吗？
page-mark-blanks = 如果有，请标出它所在的每个空位。
page-position = 第 { $number } 位
page-yes = 是
page-no = 否
page-misses = 猜错的：{ $letters }
page-new-word = 换个词
page-computer-won = 猜到了！电脑赢了。
page-computer-won-characters = 猜到了：{ $word }。电脑赢了。
page-computer-lost = 你赢了！电脑认输。
page-reveal = 你想的是什么词？
page-check = 核对

## The web page: rounds and runs

page-round-intro = 把一个词表或分类里的词各猜一遍，最后得到一份可以上交的成绩。
page-round-own-list = 用自己的词表
page-round-length = 词数
page-round-usual-length = 全部，或 10 个
page-round-clues-help = 关闭后，玩家可以自己要线索，但成绩里会记一次提示。
page-round-shuffled-help = 关闭后，按词表原来的顺序出词。
page-make-link-qr = 生成链接和二维码
page-qr = 链接的二维码
page-round-link-help =
    { $count ->
        [1] 这轮练习唯一的词就在链接里，对方不需要词表。
       *[other] 这轮练习的 { $count } 个词都在链接里，对方不需要词表。
    }
page-round-see-words = 查看单词
page-go-on = 继续
page-play-missed = 重练没猜出的词
page-copy-result = 复制成绩
page-round-again = 再练一轮
page-run-again = 重新闯关
page-challenge = 向朋友发起挑战

## The web page: the player's data

page-offline-ready = 已可离线游玩你选过的词表。其他语言首次使用时需要联网。
page-offline-downloading = 正在下载，暂时还不能离线游玩。
page-offline-failed = 下载失败，还不能离线游玩。页面开着时会自动重试。
page-offline-impossible = 这个浏览器不允许本页面离线运行。
page-persistent = 已获得持久存储权限：浏览器会一直保留你的数据，直到你自己清除。
page-not-persistent = 未获得持久存储权限，浏览器可能会清除你的数据。Safari 在七天未访问后就会清除。
page-persistence-refused = 浏览器拒绝了持久存储权限。请把本页面添加到主屏幕后再申请，或者留一份备份。
page-ask-persistence = 请浏览器保留数据
page-backup-help = 备份是一个文件，包含你的战绩、进行中的游戏、设置和词表。导入的内容会与现有数据合并。
page-export = 导出备份
page-import = 导入备份
page-import-no-room = 浏览器的存储空间被禁用，或放不下这份备份。未做任何更改。

## The web page: options, settings and stats

page-options-title = { $game }选项
page-level = 难度
page-level-help =
    { $level ->
        [0] 什么词都可能出。
        [1] 非常简单。
        [2] 简单。
       *[3] 普通。
        [4] 困难。
        [5] 非常困难。
    }
page-any = 不限
page-by-level = 按难度
page-usual = 默认（{ $count }）
page-mode = 模式
page-classic = 经典
page-adversary = 狡猾对手
page-unfair = 不公平
page-hack-classic-help = 只要选得对，每个题面都稳赢。
page-hack-adversary-help = 密码不固定，一步不错才能赢。
page-hack-unfair-help = 题面会尽量少透露信息，所以还得靠运气。
page-hangman-classic-help = 谜底在开局前就已选定。
page-hangman-adversary-help = 谜底一直在变，但始终符合之前的回答。
page-tries = 机会
page-lives = 命数
page-style = 终端风格
page-style-fallout3 = 2/6 正确
page-style-fallout4 = 相似度=2
page-style-fallout3-help = 与《辐射 3》和《新维加斯》相同。
page-style-fallout4-help = 与《辐射 4》相同。
page-notebook-help = 划掉已被反馈排除的词。
page-book-rules = 课本规则
page-book-rules-help = 每猜一个新字母，无论对错都少一条命。
page-category = 分类
page-drawing = 图案
page-no-drawing = 无
page-language = 语言
page-usual-rules = 默认规则
page-ui = 界面语言
page-ui-automatic = 跟随浏览器
page-ui-help = 本译文由模型撰写，未经母语者校对。
page-theme = 主题
page-green = 绿色
page-amber = 琥珀色
page-light = 浅色
page-contrast = 高对比度
page-animation = 动画
page-animation-help = 如果设备开启了「减弱动态效果」，动画会始终关闭。
page-sound = 音效
page-sound-help = 按键有咔嗒声，每猜一次终端会发出蜂鸣或铃声。
page-code = 输入分享码
page-about = 关于
page-about-text = lexlock 是自由软件，采用 MIT OR Apache-2.0 许可。它完全在这台设备上运行，与《辐射》（Fallout）的制作方没有关联。
page-about-lists = 浅显的英语线索由模型撰写，词表也由模型筛选。其他语言未经母语者校对。
page-licences = 词表与字体的许可
page-played = 局数
page-won = 获胜
page-streak = 连胜
page-best = 纪录
page-first-game = 来玩第一局吧

## The web page: the solvers

page-solver-intro = 卡在终端前了？给一张屏幕的图片，就知道猜哪个词胜率最高。
page-solver-words = 屏幕上的单词
page-solver-words-help = 也可以直接输入，不分大小写，按 Tab 可补全。粘贴整屏内容也行。
page-solve = 求解
page-example = 试试示例
page-not-english = 不是英语？
page-likeness-of = { $word } 的相似度
page-ask-likeness = { $word } 的相似度是多少？
page-it-worked = 成功了
page-its-a-dud = 它是废词
page-edit-words = 编辑单词
page-new-terminal = 新终端
page-advice = 建议
page-unlocked = 已解锁
page-your-pick = 你选的词
page-the-password = 密码
page-best-guess = 最佳选择
page-pick-odds = 先猜它，胜率是 { $chance }。
page-candidates = { $count } 个候选词
page-pick-help = 试了别的词、有词被移除，或有词认错了？请选中那个词。
page-tricks-on-screen = 屏幕上有 { $count } 个括号秘技
page-trick-place = { $address } 处的 { $text }
page-tries-restored = 秘技恢复了我的机会
page-add-or-set = 添加单词或设置机会
page-missed-word = 漏掉的词
page-add = 添加
page-tries-left = 剩余机会
page-pattern = 目前的词形
page-pattern-help = 每个空位用 . 或 _ 表示，词与词之间加空格。
page-wrong-letters = 猜错的字母
page-lives-and-list = 命数与词表
page-unlisted = 这个词可能不在词表里
page-unlisted-help = 同时参考拼写规律，适合猜名字和俚语。
page-advice-empty = 输入时，最佳字母和它的胜率会显示在这里。
page-letter = 字母
page-in-word = 命中率
page-wins = 胜率
page-likeliest = 最可能的词
page-take-photo = 拍照
page-choose-picture = 选择图片
page-picture-help = 也可以拖入或粘贴图片。图片只在这台设备上识别，不会上传。
page-reading-picture = 正在识别图片
page-sight-not-loaded = 图片识别组件加载失败，请检查网络后重试。
page-picture-marked = 你的图片，已标出 { $word }
page-picture-plain = 你的图片
page-picture-key = 亮框里是要试的词，虚线框里是括号秘技。
page-completions = 补全单词
page-last-terminal = 回到上一台终端
page-doubts = 请对照屏幕核对 { $count } 处疑点
page-word-doubted = 可能认错了
page-something-else = 都不是
page-pick-chances = 每个词旁边是先猜它的胜率。
page-tried-word = 已经试过
page-correct-help = 它的相似度是 { $likeness }。更正不消耗机会。
page-misread = 认错或输错了？
page-right-word = 正确的词是
page-fix = 更正
page-edit-help = 各个词已有的反馈会保留。
page-save-words = 保存单词
page-cancel-edit = 取消
page-lives-at-start = 开局命数
page-lives-count-down = 每猜错一个字母少一条命。

## The web page: the player's lists

page-lists-intro = 两款游戏都能用你自己的词表，语言不限。词表只保存在这台设备上。
page-lists-choose = 选择文件
page-lists-kinds = 支持电子表格、纯文本、CSV、Anki、Markdown、JSON、KVTML，以及 Hunspell 的 .dic（连同 .aff）。
page-lists-paste = 或粘贴单词
page-lists-read = 读取词表
page-lists-reading = 读取中
page-lists-one-file = 请只选一个词表，或同时选中 .dic 文件和它的 .aff。
page-lists-not-read = 没能读取词表：{ $cause }。
page-lists-reader-missing = 读取组件加载失败，请检查网络
page-lists-no-memory = 这台设备内存不足
page-lists-file-changed = 文件已改动或不存在，请重新选择
page-lists-check = 还没有单词
page-lists-question = 这个词表有不止一种读法：{ $cause }。哪一种对？
page-lists-what-was-read = 读取结果
page-lists-count = 已读取 { $count } 个词
page-lists-first-rows = 这是开头几行，请选择每一列的用途。
page-lists-role-of = 第 { $number } 列的用途
page-lists-role =
    { $role ->
        [word] 单词
        [hint] 线索
        [category] 分类
        [reading] 拼音
       *[ignored] 忽略
    }
page-lists-no-word-column = 请在用来出题的那一列上方选择「单词」。
page-lists-has-header = 第一行是表头
page-lists-options = 读取选项
page-lists-work-it-out = 自动判断
page-lists-language-help = 语言决定 ä、ñ 这样的字母是否单独算一个字母。
page-lists-accents = 区分变音符号
page-lists-accents-help = 开启后，猜 e 不会猜中 é。
page-lists-layout = 格式
page-lists-separator = 分隔符
page-lists-encoding = 编码
page-lists-name = 名称
page-lists-unnamed = 我的词表 { $number }
page-lists-save = 保存词表
page-lists-replace-named = 替换「{ $name }」
page-lists-name-taken = 你已有同名的词表。换个名称，就能两个都保留。
page-lists-name-in-use = 已有别的词表用了这个名称。
page-lists-cancel = 取消
page-lists-kept = 这台设备上的词表
page-lists-saved = 已保存「{ $name }」。
page-lists-not-saved = 未能保存：浏览器的存储空间被禁用或已满。离开或刷新页面之前，你仍可以玩这个词表。
page-lists-words-gone = 浏览器的存储里已经没有这个词表的单词了。请替换或删除它。
page-lists-in-use = { $count }，使用中
page-lists-play-hangman = 玩猜词
page-lists-play-hack = 玩破解
page-lists-no-hack = 这个词表不能用来玩破解。{ $cause }
page-lists-view = 查看或修改
page-lists-shown = 共 { $count } 个词，这是前 { $shown } 个
page-lists-rename = 重命名
page-lists-edit = 编辑单词
page-lists-replace = 替换
page-lists-remove = 删除
page-lists-remove-question = 要从这台设备上删除「{ $name }」吗？
page-lists-changing = 修改词表
page-lists-edit-label = 单词
page-lists-edit-help = 每行一个，各列之间用 | 分隔。
