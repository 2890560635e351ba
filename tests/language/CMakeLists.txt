flowsieve_tests(language
    SOURCES catalogue_test.cpp german_cli_test.cpp
    LIBRARIES flowsieve::core_test_main)
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
target_compile_definitions(language_tests PRIVATE FLOWSIEVE_CLI="$<TARGET_FILE:flowsieve-cli>"
    FLOWSIEVE_TRANSLATIONS="${PROJECT_SOURCE_DIR}/translations" FLOWSIEVE_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
add_dependencies(language_tests flowsieve-cli)
