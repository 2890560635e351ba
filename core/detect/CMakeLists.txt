find_package(Eigen3 REQUIRED NO_MODULE)
find_path(LIBSVM_INCLUDE_DIR svm.h PATH_SUFFIXES libsvm REQUIRED)
find_library(LIBSVM_LIBRARY svm REQUIRED)

add_library(flowsieve_libsvm INTERFACE)
target_include_directories(flowsieve_libsvm SYSTEM INTERFACE ${LIBSVM_INCLUDE_DIR})
target_link_libraries(flowsieve_libsvm INTERFACE ${LIBSVM_LIBRARY})

flowsieve_library(detect
    SOURCES
        ae.cpp
        dsvdd.cpp
        gmm.cpp
        habit_forest.cpp
        habit_tree.cpp
        habits.cpp
        iforest.cpp
        imbalance.cpp
        isolation_tree.cpp
        kde.cpp
        kernel_scorer.cpp
        knn.cpp
        lasso.cpp
        linear_scorer.cpp
        logistic.cpp
        logistic_solver.cpp
        mixture.cpp
        mixture_fit.cpp
        newton_step.cpp
        ocsvm.cpp
        pairs.cpp
        registry.cpp
        row_coordinates.cpp
        scorer.cpp
        svm_solver.cpp
    PUBLIC flowsieve::network
    PRIVATE Eigen3::Eigen flowsieve_libsvm)
