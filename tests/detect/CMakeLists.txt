flowsieve_tests(detect
    SOURCES dsvdd_test.cpp fitting.cpp habits_test.cpp iforest_test.cpp imbalance_test.cpp kde_test.cpp knn_test.cpp
            linear_test.cpp loading_test.cpp mixture_test.cpp svm_test.cpp
    LIBRARIES flowsieve::core_test_main flowsieve::detect flowsieve_libsvm)
