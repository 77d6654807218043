### Model-written. No native speaker has checked it.

hearts = 红桃
spades = 黑桃
royal = 皇冠
big_joker = 大王
small_joker = 小王
big_joker_face = 大王
small_joker_face = 小王
trueCard = { $card }，真牌
falseCard = { $card }，假牌
balloon = 气球
bomb = 炸弹
health = 血量 { $health }/{ $full }
wheel = 转盘：{ $balloons }个气球，{ $bombs }个炸弹
roundOf = 第{ $round }轮，共{ $rounds }轮
knockOut = 出局！
places = 最终名次
place = 第{ $place }名

## House rules

devil = 恶魔
devilTurned = 是恶魔牌！
zhai = 斋
zhaiBid = { $bid }斋
spot_on = 正好
calza = 卡尔萨
cupsLeft = 还剩{ $count }杯
diceLeft = 还剩{ $count }颗骰子
roundsLost = 输了{ $count }轮
