# The few kinds of target that the project is made of.

add_library(flowsieve_warnings INTERFACE)
target_compile_options(flowsieve_warnings INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
    -Wnon-virtual-dtor -Woverloaded-virtual $<$<BOOL:${FLOWSIEVE_WERROR}>:-Werror>)

# flowsieve_library(name SOURCES ... [PUBLIC libraries...] [PRIVATE libraries...]) makes flowsieve::name.
function(flowsieve_library name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "SOURCES;PUBLIC;PRIVATE")
    add_library(flowsieve_${name} STATIC ${ARG_SOURCES})
    add_library(flowsieve::${name} ALIAS flowsieve_${name})
    target_include_directories(flowsieve_${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(flowsieve_${name} PUBLIC ${ARG_PUBLIC} PRIVATE flowsieve_warnings ${ARG_PRIVATE})
endfunction()

# flowsieve_tests(name SOURCES ... LIBRARIES ...) makes one program, and one CTest test of each *_test.cpp.
function(flowsieve_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "SOURCES;LIBRARIES")
    add_executable(${name}_tests ${ARG_SOURCES})
    set_target_properties(${name}_tests PROPERTIES
        AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/testbin)
    target_compile_options(${name}_tests PRIVATE -O0) # tests compile in half the time; the product does the work
    target_link_libraries(${name}_tests PRIVATE flowsieve_warnings flowsieve::test_support ${ARG_LIBRARIES})
    set(seconds $<IF:$<CONFIG:Sanitize>,1800,300>)
    set(environment LC_ALL=C.UTF-8 QT_QPA_PLATFORM=offscreen QTEST_FUNCTION_TIMEOUT=${seconds}000
        QTEST_DISABLE_STACK_DUMP=1) # gdb can hang on a crashed test
    list(FILTER ARG_SOURCES INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS ARG_SOURCES)
        cmake_path(GET source STEM suite)
        add_test(NAME ${name}/${suite} COMMAND ${name}_tests ${suite})
        set_tests_properties(${name}/${suite} PROPERTIES TIMEOUT ${seconds} ENVIRONMENT "${environment}")
    endforeach()
endfunction()
