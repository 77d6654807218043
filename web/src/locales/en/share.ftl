copyLink = Copy link
copied = Link copied.
copyByHand = The link is selected: copy it from there.
share = Share
