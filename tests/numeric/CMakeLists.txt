flowsieve_tests(numeric
    SOURCES numeric_test.cpp
    LIBRARIES flowsieve::core_test_main flowsieve::numeric)
