# Like the trainer, the reference keeps LibTorch's headers away from Qt's and from C++20.
flowsieve_library(torch_reference SOURCES torch_reference.cpp PRIVATE ${TORCH_LIBRARIES})
set_target_properties(flowsieve_torch_reference PROPERTIES CXX_STANDARD 17)
target_compile_options(flowsieve_torch_reference PRIVATE -O0)

flowsieve_tests(network
    SOURCES network_test.cpp
    LIBRARIES flowsieve::core_test_main flowsieve::network flowsieve::torch_reference)
