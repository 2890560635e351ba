flowsieve_tests(window
    SOURCES analyst.cpp budget_test.cpp compare_test.cpp daily_job_test.cpp hostile_text_test.cpp
            import_test.cpp narrowing_test.cpp packets_test.cpp surroundings_test.cpp tour_test.cpp
            verdicts_test.cpp workflow_test.cpp
    LIBRARIES flowsieve::ui_test_main flowsieve::test_captures flowsieve::window)
target_compile_definitions(window_tests PRIVATE FLOWSIEVE_CLI="$<TARGET_FILE:flowsieve-cli>")
add_dependencies(window_tests flowsieve-cli)
