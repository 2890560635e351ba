pkg_check_modules(PCAP REQUIRED IMPORTED_TARGET libpcap)

flowsieve_library(test_captures SOURCES captures.cpp PUBLIC flowsieve::ingest flowsieve::test_support)
target_compile_options(flowsieve_test_captures PRIVATE -O0)

flowsieve_tests(capture
    SOURCES
        containers_test.cpp flows_test.cpp labelling_test.cpp packet_records_test.cpp real_captures_test.cpp
        way_back_test.cpp
    LIBRARIES flowsieve::core_test_main flowsieve::operations flowsieve::test_captures PkgConfig::PCAP)
