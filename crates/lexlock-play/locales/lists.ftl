## Lists
