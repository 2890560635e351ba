flowsieve_tests(triage
    SOURCES explainer_test.cpp incidents_test.cpp overview_test.cpp
    LIBRARIES flowsieve::core_test_main flowsieve::ingest flowsieve::triage)
