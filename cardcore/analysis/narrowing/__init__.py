"""A line: ranges narrowed street by street, which give a plain spot for each street."""
