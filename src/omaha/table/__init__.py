"""A run of hands: seats, the button, deadlines and the fair deal.

A `Table` changes only through `reducer`, and is seen only through `views`. `timing` says
when it does something by itself.
"""
