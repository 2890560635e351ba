flowsieve_tests(simulate
    SOURCES cabin_test.cpp conversation_test.cpp office_test.cpp
    LIBRARIES flowsieve::core_test_main flowsieve::ingest flowsieve::simulate)
