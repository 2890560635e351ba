# The job runner by itself, so that ./dev races need not build the window.
flowsieve_tests(jobs
    SOURCES job_runner_test.cpp ${PROJECT_SOURCE_DIR}/ui/jobs/job_runner.cpp
    LIBRARIES flowsieve::core_test_main)

if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
    # QMetaObject::invokeMethodImpl() of Qt 6.4.
    set(queue_call _ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv)
    target_sources(jobs_tests PRIVATE queued_calls.cpp)
    set_source_files_properties(queued_calls.cpp PROPERTIES COMPILE_DEFINITIONS FLOWSIEVE_QUEUE_CALL="${queue_call}")
    target_link_options(jobs_tests PRIVATE LINKER:--wrap=${queue_call})
endif()
