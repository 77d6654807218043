copyLink = Copy link
copied = Link copied.
copyByHand = The link is selected: copy it from there.
share = Share
copyLine = Copy the result
copiedLine = Result copied.
copyByHandLine = The result is selected: copy it from there.
