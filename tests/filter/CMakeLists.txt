flowsieve_tests(filter
    SOURCES completion_test.cpp filter_test.cpp
    LIBRARIES flowsieve::core_test_main flowsieve::filter)
