# Qt asks for -fPIC, under which GCC inlines no function that a header only declares.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)

# Each folder is a target, and links only to folders listed before it.
add_subdirectory(base)
add_subdirectory(language)
add_subdirectory(table)
add_subdirectory(capture)
add_subdirectory(filter)
add_subdirectory(ingest)
add_subdirectory(simulate)
add_subdirectory(numeric)
add_subdirectory(features)
add_subdirectory(network)
add_subdirectory(detect)
add_subdirectory(model)
add_subdirectory(evaluate)
add_subdirectory(triage)
add_compile_options($<$<CONFIG:Sanitize>:-O0>) # instrumented, the rest takes longer to optimise than to test
add_subdirectory(workspace)
add_subdirectory(operations)
