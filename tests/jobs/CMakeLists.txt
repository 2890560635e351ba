# The job runner by itself, so that ./dev races need not build the window.
flowsieve_tests(jobs
    SOURCES job_runner_test.cpp ${PROJECT_SOURCE_DIR}/ui/jobs/job_runner.cpp
    LIBRARIES flowsieve::core_test_main)
