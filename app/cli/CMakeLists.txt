find_package(CLI11 REQUIRED)

add_executable(flowsieve-cli
    convert_verb.cpp
    evaluate_verb.cpp
    evaluation_json.cpp
    evaluation_text.cpp
    input_options.cpp
    inspect_verb.cpp
    main.cpp
    options.cpp
    regimes_report.cpp
    report_verb.cpp
    sample_verb.cpp
    score_verb.cpp
    self_description.cpp
    settings_options.cpp
    terminal.cpp
    train_verb.cpp)
target_link_libraries(flowsieve-cli
    PRIVATE flowsieve_warnings flowsieve::language flowsieve::operations flowsieve::report CLI11::CLI11)
target_compile_definitions(flowsieve-cli PRIVATE FLOWSIEVE_VERSION="${PROJECT_VERSION}")
# CLI11 is most of the time to compile: once, and lightly optimised, is enough for parsing options.
set_target_properties(flowsieve-cli PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(flowsieve-cli PRIVATE $<$<CONFIG:Release>:-O1> $<$<CONFIG:Sanitize>:-O0>)
