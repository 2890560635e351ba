flowsieve_tests(features
    SOURCES encoding_test.cpp recent_activity_test.cpp
    LIBRARIES flowsieve::core_test_main flowsieve::features)
