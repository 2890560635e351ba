flowsieve_tests(report
    SOURCES report_test.cpp
    LIBRARIES flowsieve::ui_test_main flowsieve::report)
