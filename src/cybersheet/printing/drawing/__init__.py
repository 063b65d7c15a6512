"""Type, boxes and pictures on a page, and their flow from one page to the next."""
