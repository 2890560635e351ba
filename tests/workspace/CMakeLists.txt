flowsieve_tests(workspace
    SOURCES decisions_test.cpp filtering_test.cpp held_flows_test.cpp workspace_test.cpp
    LIBRARIES flowsieve::core_test_main flowsieve::workspace)
