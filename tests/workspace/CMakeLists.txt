flowsieve_tests(workspace
    SOURCES workspace_test.cpp
    LIBRARIES flowsieve::core_test_main flowsieve::workspace)
