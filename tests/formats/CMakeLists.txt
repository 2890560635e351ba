flowsieve_tests(formats
    SOURCES frozen_test.cpp
    LIBRARIES flowsieve::core_test_main flowsieve::operations)
target_compile_definitions(formats_tests PRIVATE FLOWSIEVE_FROZEN="${CMAKE_CURRENT_SOURCE_DIR}")
