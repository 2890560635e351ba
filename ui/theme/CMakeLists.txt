flowsieve_library(theme
    SOURCES appearance.cpp card.cpp colors.cpp empty_state.cpp icons.cpp labels.cpp metric_tile.cpp notice.cpp
        shapes.cpp sidebar.cpp style.cpp style_controls.cpp style_metrics.cpp text.cpp
    PUBLIC flowsieve::base Qt6::Widgets
    PRIVATE Qt6::Svg)
set_target_properties(flowsieve_theme PROPERTIES AUTOMOC ON)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(flowsieve_theme icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
