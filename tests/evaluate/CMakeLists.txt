flowsieve_tests(evaluate
    SOURCES evaluation_test.cpp measures_test.cpp splits_test.cpp
    LIBRARIES flowsieve::core_test_main flowsieve::evaluate)
