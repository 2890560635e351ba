flowsieve_tests(cli
    SOURCES auto_cli_test.cpp capture_verbs_test.cpp cli_test.cpp manual_test.cpp real_data_test.cpp
            self_description_test.cpp sharing_test.cpp
    LIBRARIES flowsieve::core_test_main flowsieve::workspace flowsieve::test_captures)
target_compile_definitions(cli_tests PRIVATE FLOWSIEVE_CLI="$<TARGET_FILE:flowsieve-cli>"
    FLOWSIEVE_SOURCE="${PROJECT_SOURCE_DIR}")
add_dependencies(cli_tests flowsieve-cli)
