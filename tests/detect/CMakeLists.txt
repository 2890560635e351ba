flowsieve_tests(detect
    SOURCES mixture_test.cpp svm_test.cpp
    LIBRARIES flowsieve::core_test_main flowsieve::detect flowsieve_libsvm)
