find_package(dnnl REQUIRED)
find_package(OpenMP REQUIRED COMPONENTS CXX)
pkg_check_modules(Highway REQUIRED IMPORTED_TARGET libhwy)

# What loops marked FLOWSIEVE_VECTORISED need from the compiler.
add_library(flowsieve_vectorised INTERFACE)
target_compile_options(flowsieve_vectorised INTERFACE -fopenmp-simd -fno-math-errno -fno-trapping-math)

flowsieve_library(numeric
    SOURCES cbor.cpp distinct_rows.cpp gaussian_kernel.cpp kernel_sum.cpp kmeans.cpp matrix.cpp
            neighbour_tree.cpp point_set.cpp projection.cpp statistics.cpp
    PUBLIC flowsieve::base flowsieve_vectorised
    PRIVATE DNNL::dnnl OpenMP::OpenMP_CXX PkgConfig::Highway)

# Highway includes this file once for each instruction set.
set_source_files_properties(gaussian_kernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
