flowsieve_library(report
    SOURCES histogram_svg.cpp incidents_section.cpp markup.cpp origin_section.cpp pdf.cpp quality_section.cpp
        report.cpp summary_section.cpp verdicts_section.cpp
    PUBLIC flowsieve::operations flowsieve::run_text
    PRIVATE Qt6::Svg)
set_target_properties(flowsieve_report PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(flowsieve_report PRIVATE $<$<CONFIG:Release>:-O1>)

set(template ${PROJECT_SOURCE_DIR}/resources/report)
qt_add_resources(flowsieve_report report PREFIX /report BASE ${template}
    FILES ${template}/page.html ${template}/report.css)
