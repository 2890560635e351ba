find_package(LibArchive REQUIRED)
find_package(ZLIB REQUIRED)
find_package(simdjson REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

flowsieve_library(ingest
    SOURCES
        alignment.cpp attack_rules.cpp capture_reader.cpp frame_labels.cpp
        byte_stream.cpp cell_splitter.cpp cell_text.cpp chunk_builder.cpp class_draw.cpp data_set_reader.cpp
        declared_layout.cpp dialect.cpp findings.cpp import_choices.cpp import_summary.cpp inputs.cpp
        json_line.cpp labels.cpp layout.cpp log_reader.cpp number_cells.cpp records.cpp role_inference.cpp
        roles.cpp sample.cpp schema.cpp text_blocks.cpp time_cells.cpp unpack.cpp
    PUBLIC flowsieve::capture flowsieve::filter
    PRIVATE LibArchive::LibArchive ZLIB::ZLIB simdjson::simdjson ${CSV_LIBRARY})

file(GLOB dialects CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/dialects/*.json)
qt_add_resources(flowsieve_ingest dialects PREFIX /dialects BASE ${PROJECT_SOURCE_DIR}/resources/dialects
    FILES ${dialects})
