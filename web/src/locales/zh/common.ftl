### Model-written. No native speaker has checked it.

close = 关闭
language = 语言
mute = 关闭声音和振动
dieCounted = { $face }，计入
ones = { $count }个一
twos = { $count }个二
threes = { $count }个三
fours = { $count }个四
fives = { $count }个五
sixes = { $count }个六
languageLost = 未能下载{ $language }。请检查网络后重试；如果仍然不行，请刷新页面。
tryAgain = 重试
