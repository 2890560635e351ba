flowsieve_library(test_support
    SOURCES files.cpp suite.cpp tables.cpp
    PUBLIC flowsieve::table Qt6::Test)

# The two main functions: a test program links one of them.
flowsieve_library(core_test_main SOURCES core_main.cpp PUBLIC flowsieve::test_support)
flowsieve_library(ui_test_main SOURCES ui_main.cpp PUBLIC flowsieve::test_support Qt6::Widgets)
