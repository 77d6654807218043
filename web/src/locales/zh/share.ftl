### Model-written. No native speaker has checked it.

copyLink = 复制链接
copied = 链接已复制。
copyByHand = 链接已选中，请手动复制。
share = 分享
copyLine = 复制成绩
copiedLine = 成绩已复制。
copyByHandLine = 成绩已选中，请手动复制。
