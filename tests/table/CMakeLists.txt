flowsieve_tests(table
    SOURCES csv_writer_test.cpp packed_cells_test.cpp table_test.cpp
    LIBRARIES flowsieve::core_test_main flowsieve::table)
