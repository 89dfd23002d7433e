# A model-made translation of en/shared.ftl, whose comments explain the arguments.

list-separator = {", "}
list-and = { $others } und { $last }
list-or = { $others } oder { $last }

sentence-separator = {" "}
