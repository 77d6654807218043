### Model-written. No native speaker has checked it.

name = 简体中文
tag = zh-Hans
