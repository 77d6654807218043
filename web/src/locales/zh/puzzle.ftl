### Model-written. No native speaker has checked it.

title = 每日谜题
loading = 正在准备今天的谜题…
failed = 谜题加载失败
number = 第{ $number }/{ $total }题
numberYesterday = 昨天的第{ $number }/{ $total }题
you = 你
ask = 哪一步最不容易输掉本轮？
risks = 每一步输掉本轮的概率
range = { $least }到{ $most }
right = 这就是最好的一步
wrong = 还有更好的一步
next = 下一题
seeResult = 查看成绩

## Why the right answer is right

doubt_bid = 凭你的骰子怎么加都不保险，所以该开。
same_face = 你的骰子正好支持这个点数，所以顺着加。
new_face = 把点数换成你自己手里有的。
doubt_play = 开这一手，比你能出的任何牌都保险。
go_out = 把真牌全部出完，这一轮就不可能输了。而开牌总有可能输，哪怕对方看起来很可疑。

## The result

score = { $total }题答对{ $right }题
lookAtRight = 回看答对的第{ $number }题
lookAtWrong = 回看答错的第{ $number }题
streak = 已连续{ $count }天
line = Bluffhouse 每日谜题 { $day }：{ $signs } { $right }/{ $total }，已连续{ $count }天
lineLabel = 可分享的成绩
nextIn = 距离下一期还有{ $hours }小时{ $minutes }分钟。
playToday = 做今天的谜题
playGame = 去玩一局
method = 每个答案都对五类对手做过推演，从老实到爱骗，从轻信到多疑。最佳答案对哪一类都是最好的。
