# A model-made translation of en/shared.ftl, whose comments explain the arguments.

list-separator = {", "}
list-and = { $others } y { $last }
list-or = { $others } o { $last }

sentence-separator = {" "}
