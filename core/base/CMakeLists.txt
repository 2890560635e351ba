find_package(FastFloat REQUIRED)

flowsieve_library(base
    SOURCES error.cpp number_text.cpp output_file.cpp parallel.cpp parameter.cpp random.cpp relay.cpp spreadsheet.cpp
            task.cpp time_left.cpp timings.cpp
    PUBLIC Qt6::Core Threads::Threads
    PRIVATE FastFloat::fast_float)
target_compile_definitions(flowsieve_base PUBLIC QT_DISABLE_DEPRECATED_BEFORE=0x060400)
