# Built by the "fuzz" preset alone, and run by ./dev fuzz.
function(flowsieve_fuzzer name library)
    add_executable(${name}_fuzzer ${name}_fuzzer.cpp)
    target_link_libraries(${name}_fuzzer PRIVATE flowsieve_warnings flowsieve::${library})
    target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
endfunction()

flowsieve_fuzzer(capture_file ingest)
flowsieve_fuzzer(filter workspace)
flowsieve_fuzzer(frame ingest)
flowsieve_fuzzer(label_file ingest)
flowsieve_fuzzer(log ingest)
flowsieve_fuzzer(model triage)
