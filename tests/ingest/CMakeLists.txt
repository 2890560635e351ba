flowsieve_tests(ingest
    SOURCES log_reader_test.cpp
    LIBRARIES flowsieve::core_test_main flowsieve::ingest)
