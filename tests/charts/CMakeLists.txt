flowsieve_tests(theme
    SOURCES theme_test.cpp
    LIBRARIES flowsieve::ui_test_main flowsieve::theme)
