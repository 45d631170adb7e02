"""A run of hands: seats, the button, deadlines and the fair deal.

A `Table` changes only through `machine.apply`, and is seen only through `view` and `room`. Work
that is too slow for the table's own task is handed out as a question, in `questions`.
"""
