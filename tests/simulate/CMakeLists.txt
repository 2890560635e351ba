flowsieve_tests(simulate
    SOURCES conversation_test.cpp office_test.cpp
    LIBRARIES flowsieve::core_test_main flowsieve::simulate)
