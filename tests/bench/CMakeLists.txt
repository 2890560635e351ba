add_executable(window_bench window_bench.cpp)
target_link_libraries(window_bench PRIVATE flowsieve_warnings flowsieve::window)
set_target_properties(window_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/testbin)
target_compile_options(window_bench PRIVATE -O0)
