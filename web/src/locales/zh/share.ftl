### Model-written. No native speaker has checked it.

copyLink = 复制链接
copied = 链接已复制。
copyByHand = 链接已选中，请手动复制。
share = 分享
