flowsieve_tests(model
    SOURCES auto_test.cpp detector_test.cpp every_detector_test.cpp model_test.cpp
    LIBRARIES flowsieve::core_test_main flowsieve::model)
