flowsieve_library(filter
    SOURCES accepted_cells.cpp binding.cpp cell_set.cpp completion.cpp filter.cpp filter_field.cpp filter_sql.cpp literals.cpp
            named_numbers.cpp syntax.cpp table_fields.cpp tokens.cpp
    PUBLIC flowsieve::table
    PRIVATE flowsieve::capture)
