flowsieve_tests(base
    SOURCES number_text_test.cpp output_file_test.cpp task_test.cpp time_left_test.cpp relay_test.cpp
    LIBRARIES flowsieve::core_test_main)
