add_executable(flowsieve main.cpp)
target_link_libraries(flowsieve PRIVATE flowsieve_warnings flowsieve::window)
target_compile_definitions(flowsieve PRIVATE FLOWSIEVE_VERSION="${PROJECT_VERSION}")
