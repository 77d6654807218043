### Model-written. No native speaker has checked it.

yourGame = 你的这一局
yourLesson = 你的复盘
place = 你在{ $players }人中排第{ $place }
thinking = 教练正在复盘你的对局…
coachFailed = 暂时联系不上教练。
askAgain = 重试
tryTurn = 重走那一步
cards = { $count }张牌

## How it ended

exit = 第{ $round }轮出局
exit_wrong_challenge = 你开了{ $name }的{ $claim }，结果是真的。
exit_wrong_call = 你认定{ $name }的{ $claim }不多不少，结果有{ $found }个。
exit_caught = { $name }开了你的{ $claim }，结果是假的。
exit_exact_call = { $name }认定{ $claim }不多不少，叫中了。
exit_devil = 有人开了{ $name }的恶魔牌，你也跟着受罚。
exit_rules = 按规则你只能开{ $name }，而对方是真的。
exit_clock = 你超时了，系统替你走的那一步输了。
exit_bot = 输掉的那一步是机器人替你走的。
lasted = 你打满了全部{ $count }轮
lost =
    { $count ->
        [0] 你一轮都没输。
       *[other] 你输了{ $count }轮。
    }

## The best moment

best = 你的高光时刻：第{ $round }轮
best_exact = 你认定{ $name }的{ $claim }不多不少，叫中了。
best_catch = 你识破了{ $name }的{ $claim }。
best_trap = { $name }开了你的{ $claim }，结果输了。
best_bluff = 你的{ $claim }是假的，却蒙混过关了。
best_sound = 你的{ $claim }是一步好棋。

## The lesson. A habit shows at least twice, and `share` says how many of those went wrong.

challenges = 你开得太急
challenges_seen =
    { $share ->
        [all] 你开了{ $times }次，全都开错了。
        [single] 你开了{ $times }次，错了一次。
       *[some] 你开了{ $times }次，错了{ $wrong }次。
    }
challenges_tip = 先算算自己手里排除了什么。如果对方仍然很可能是真的，就继续玩下去。
calls = 你太爱赌正好
calls_seen =
    { $share ->
        [all] 你赌了{ $times }次，全都没中。
        [single] 你赌了{ $times }次，有一次没中。
       *[some] 你赌了{ $times }次，有{ $wrong }次没中。
    }
calls_tip = 不多不少很难得，等看不到的骰子很少时再赌。
strong = 你凭感觉就强开
strong_seen =
    { $share ->
        [all] 你强开了{ $times }次，全都错了。
        [single] 你强开了{ $times }次，错了一次。
       *[some] 你强开了{ $times }次，错了{ $wrong }次。
    }
strong_tip = 谁错谁多掉血，所以很有把握时才强开。
long_shots = 你叫得太高
long_shots_seen =
    { $share ->
        [all] 你叫了{ $times }次没把握的点数，全被开中了。
        [single] 你叫了{ $times }次没把握的点数，被开中一次。
       *[some] 你叫了{ $times }次没把握的点数，被开中{ $wrong }次。
    }
long_shots_tip = 叫自己手里有的点数。怎么加都没把握时，不如开。
lies = 你骗得太多
lies_seen =
    { $share ->
        [all] 你主动骗了{ $times }次，次次被抓。
        [single] 你主动骗了{ $times }次，被抓一次。
       *[some] 你主动骗了{ $times }次，被抓{ $wrong }次。
    }
lies_tip = 骗得越大越容易被开。多穿插些真牌，让开你的人吃亏。
trusts = 你太轻信别人
trusts_seen =
    { $share ->
        [all] 你放过了{ $times }次，全都是假的。
        [single] 你放过了{ $times }次，其中一次是假的。
       *[some] 你放过了{ $times }次，其中{ $wrong }次是假的。
    }
trusts_tip = 如果自己接下去比对方还悬，那就开。
hoards = 你总把假牌留到最后
hoards_seen =
    { $share ->
        [all] 你有{ $times }次手里只剩假牌，次次被抓。
        [single] 你有{ $times }次手里只剩假牌，被抓一次。
       *[some] 你有{ $times }次手里只剩假牌，被抓{ $wrong }次。
    }
hoards_tip = 趁早骗，用真牌收尾。
timid = 你对骗子太手软
timid_seen =
    { $share ->
        [all] 你的{ $times }次普通开全都值得强开。
        [single] 你的{ $times }次普通开里有一次值得强开。
       *[some] 你的{ $times }次普通开里有{ $wrong }次值得强开。
    }
timid_tip = 对方明显离谱时，强开才够疼。
slips = 没有明显的坏习惯
slips_seen = 教练发现了{ $wrong }处失误。
slips_tip = 回到损失最大的那一步，看看能不能走得更好。
sound = 你打得很稳
sound_seen = 你走的{ $count }步里，教练没有发现失误。
sound_tip = 好棋也会输，照这样打下去就好。
absent = 这一局没有可复盘的
absent_seen = 你没有亲自走过任何一步。
absent_tip = 别人替你走的棋不作评判。
