# A model-made translation of en/shared.ftl, whose comments explain the arguments.

# The last item takes no conjunction, since a list may be one of clauses.
list-separator = 、
list-and = { $others }、{ $last }
list-or = { $others }または{ $last }

sentence-separator = {""}
