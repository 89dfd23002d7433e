# Lists. $others are all items but the last, with the separator between them.
list-separator = {", "}
list-and = { $others } and { $last }
list-or = { $others } or { $last }

# What stands between two sentences.
sentence-separator = {" "}
