add_executable(verdict_writer verdict_writer.cpp)
target_link_libraries(verdict_writer PRIVATE flowsieve_warnings flowsieve::workspace)
target_compile_options(verdict_writer PRIVATE -O0)
set_target_properties(verdict_writer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/testbin)

flowsieve_tests(reliability
    SOURCES hardship_test.cpp kill_test.cpp pitfalls_test.cpp stranger_test.cpp
    LIBRARIES flowsieve::core_test_main flowsieve::operations)
target_compile_definitions(reliability_tests PRIVATE
    FLOWSIEVE_CLI="$<TARGET_FILE:flowsieve-cli>" FLOWSIEVE_VERDICT_WRITER="$<TARGET_FILE:verdict_writer>")
add_dependencies(reliability_tests flowsieve-cli verdict_writer)
