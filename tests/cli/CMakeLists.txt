flowsieve_tests(cli
    SOURCES cli_test.cpp real_data_test.cpp
    LIBRARIES flowsieve::core_test_main)
target_compile_definitions(cli_tests PRIVATE FLOWSIEVE_CLI="$<TARGET_FILE:flowsieve-cli>")
add_dependencies(cli_tests flowsieve-cli)
