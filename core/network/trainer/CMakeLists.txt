# Linking LibTorch would cost every start half a second and 150 MB, so it sits behind a module that is
# loaded at the first fit.
add_library(flowsieve_trainer MODULE trainer.cpp)
target_include_directories(flowsieve_trainer PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(flowsieve_trainer PRIVATE flowsieve_warnings flowsieve_vectorised flowsieve::libtorch)
set_target_properties(flowsieve_trainer PROPERTIES
    CXX_STANDARD ${FLOWSIEVE_LIBTORCH_STANDARD}
    INSTALL_RPATH "$<$<BOOL:${FLOWSIEVE_LIBTORCH}>:${FLOWSIEVE_LIBTORCH}/lib>"
    INSTALL_RPATH_USE_LINK_PATH ON
    CXX_VISIBILITY_PRESET hidden
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${FLOWSIEVE_MODULE_DIR})
