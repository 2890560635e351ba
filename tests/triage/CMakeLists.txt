flowsieve_tests(triage
    SOURCES incidents_test.cpp overview_test.cpp
    LIBRARIES flowsieve::core_test_main flowsieve::triage)
