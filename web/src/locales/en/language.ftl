# What the language calls itself, in the list of languages.
name = English
# The tag that pages in this language carry, for fonts and screen readers.
tag = en
