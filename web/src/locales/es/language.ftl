### Model-written. No native speaker has checked it.

name = Español
tag = es
