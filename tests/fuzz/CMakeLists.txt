# Built by the "fuzz" preset alone. docs/captures.md says how to run them.
foreach(name IN ITEMS capture_file frame label_file)
    add_executable(${name}_fuzzer ${name}_fuzzer.cpp)
    target_link_libraries(${name}_fuzzer PRIVATE flowsieve_warnings flowsieve::ingest)
    target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
    list(APPEND fuzzers ${name}_fuzzer)
endforeach()
add_custom_target(fuzzers DEPENDS ${fuzzers})
