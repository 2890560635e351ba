pkg_check_modules(NDPI REQUIRED IMPORTED_TARGET libndpi)

flowsieve_library(capture
    SOURCES
        frame_reader.cpp link_layers.cpp packet.cpp packet_decoder.cpp flow.cpp flow_table.cpp flow_columns.cpp
        capture_options.cpp capture_summary.cpp messages.cpp packet_columns.cpp packet_context.cpp
        packet_search.cpp pcap_writer.cpp protocol_names.cpp applications.cpp
    PUBLIC flowsieve::table
    PRIVATE PkgConfig::NDPI)

# nDPI's headers define many short macros.
set_source_files_properties(applications.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Qt asks for position-independent code, in which GCC otherwise inlines no function that other files can call.
target_compile_options(flowsieve_capture PRIVATE -fno-semantic-interposition)
