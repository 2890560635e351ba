flowsieve_library(charts
    SOURCES axis_chart.cpp bar_list.cpp chart.cpp chart_export.cpp confusion_matrix.cpp grouped_bars.cpp
        heat_map.cpp legend.cpp line_chart.cpp line_reduction.cpp marks.cpp mini_histogram.cpp scale.cpp
        scatter_plot.cpp score_bins.cpp score_histogram.cpp
    PUBLIC flowsieve::theme
    PRIVATE Qt6::Charts Qt6::Svg)
set_target_properties(flowsieve_charts PROPERTIES AUTOMOC ON)
