flowsieve_tests(window
    SOURCES analyst.cpp budget_test.cpp compare_test.cpp daily_job_test.cpp import_test.cpp
            job_runner_test.cpp packets_test.cpp workflow_test.cpp
    LIBRARIES flowsieve::ui_test_main flowsieve::test_captures flowsieve::window)
