flowsieve_tests(theme
    SOURCES theme_test.cpp
    LIBRARIES flowsieve::ui_test_main flowsieve::theme)

flowsieve_tests(charts
    SOURCES chart_test.cpp grid_charts_test.cpp line_chart_test.cpp scale_test.cpp score_histogram_test.cpp
    LIBRARIES flowsieve::ui_test_main flowsieve::charts)
