flowsieve_tests(operations
    SOURCES explain_test.cpp export_test.cpp retrain_test.cpp
    LIBRARIES flowsieve::core_test_main flowsieve::operations)
