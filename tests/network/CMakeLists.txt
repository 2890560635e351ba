# Like the trainer, the reference keeps LibTorch's headers away from Qt's.
flowsieve_library(torch_reference SOURCES torch_reference.cpp PRIVATE flowsieve::libtorch)
set_target_properties(flowsieve_torch_reference PROPERTIES CXX_STANDARD ${FLOWSIEVE_LIBTORCH_STANDARD})
target_compile_options(flowsieve_torch_reference PRIVATE -O0)

flowsieve_tests(network
    SOURCES network_test.cpp
    LIBRARIES flowsieve::core_test_main flowsieve::network flowsieve::torch_reference)
