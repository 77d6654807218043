### Shown when a page cannot start. These are plain text, with no placeholders.

tooOld = This browser is too old for Bluffhouse. It needs Safari 16 (iOS 16), Chrome 108 or Firefox 110, or a later version.
lost = Part of this page could not be downloaded. Check the connection and try again.
again = Try again
