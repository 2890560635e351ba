flowsieve_library(table
    SOURCES csv_writer.cpp field.cpp table.cpp text_cells.cpp
    PUBLIC flowsieve::base)
