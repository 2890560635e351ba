flowsieve_library(table
    SOURCES address.cpp csv_writer.cpp field.cpp table.cpp text_cells.cpp
    PUBLIC flowsieve::base)
