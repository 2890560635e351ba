flowsieve_library(table
    SOURCES address.cpp csv_writer.cpp field.cpp packed_cells.cpp table.cpp text_cells.cpp text_levels.cpp
    PUBLIC flowsieve::base)
