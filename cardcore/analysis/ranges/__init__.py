"""One range on its own: the page's range editor, and `cardcore range`."""
