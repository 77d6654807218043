### Model-written. No native speaker has checked it.

tooOld = 这个浏览器版本太旧，无法运行 Bluffhouse。请使用 Safari 16（iOS 16）、Chrome 108、Firefox 110 或更新的版本。
lost = 页面有一部分未能下载。请检查网络后重试。
again = 重试
