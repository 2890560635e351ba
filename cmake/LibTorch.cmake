# Makes flowsieve::libtorch, from the system's LibTorch or from the one in FLOWSIEVE_LIBTORCH.

set(FLOWSIEVE_LIBTORCH "" CACHE PATH "A folder with LibTorch's include/ and lib/; empty for the system's")

add_library(flowsieve_libtorch INTERFACE)
add_library(flowsieve::libtorch ALIAS flowsieve_libtorch)

# The programs have loaded a C++ runtime before they load the trainer, so that must be the newer of the two.
function(flowsieve_use_newer_runtime folder)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libstdc++.so.6
        OUTPUT_VARIABLE ours OUTPUT_STRIP_TRAILING_WHITESPACE)
    set(theirs ${folder}/libstdc++.so.6)
    foreach(runtime IN ITEMS ours theirs)
        file(REAL_PATH ${${runtime}} file)
        string(REGEX MATCH "[0-9][0-9.]*$" ${runtime}_version ${file})
    endforeach()
    if(NOT EXISTS ${theirs} OR NOT theirs_version VERSION_GREATER ours_version)
        return()
    endif()
    set(modules ${PROJECT_BINARY_DIR}/${FLOWSIEVE_MODULE_DIR})
    file(MAKE_DIRECTORY ${modules})
    foreach(library IN ITEMS libstdc++.so.6 libgcc_s.so.1)
        file(CREATE_LINK ${folder}/${library} ${modules}/${library} SYMBOLIC)
        install(FILES ${modules}/${library} DESTINATION ${FLOWSIEVE_MODULE_DIR})
    endforeach()
    target_link_options(flowsieve_libtorch INTERFACE LINKER:--allow-shlib-undefined)
    set(CMAKE_BUILD_RPATH ${modules} PARENT_SCOPE)
    set(CMAKE_INSTALL_RPATH $ORIGIN/../${FLOWSIEVE_MODULE_DIR} PARENT_SCOPE)
endfunction()

if(FLOWSIEVE_LIBTORCH)
    # Its own CMake files ask for the development files of all that it was built with, and need not be obeyed:
    # the trainer calls two libraries.
    set(torch_config share/cmake/Torch/TorchConfig)
    foreach(part IN ITEMS include/ATen/ATen.h lib/libtorch_cpu.so ${torch_config}Version.cmake)
        if(NOT EXISTS ${FLOWSIEVE_LIBTORCH}/${part})
            message(FATAL_ERROR "${FLOWSIEVE_LIBTORCH} is not a LibTorch folder: it has no ${part}.")
        endif()
    endforeach()
    file(STRINGS ${FLOWSIEVE_LIBTORCH}/${torch_config}Version.cmake Torch_VERSION REGEX "^set\\(PACKAGE_VERSION ")
    string(REGEX MATCH "[0-9.]+" Torch_VERSION "${Torch_VERSION}")
    file(STRINGS ${FLOWSIEVE_LIBTORCH}/${torch_config}.cmake torch_old_abi REGEX "CXX11_ABI=0")

    target_include_directories(flowsieve_libtorch SYSTEM INTERFACE ${FLOWSIEVE_LIBTORCH}/include)
    target_link_libraries(flowsieve_libtorch INTERFACE
        ${FLOWSIEVE_LIBTORCH}/lib/libtorch_cpu.so ${FLOWSIEVE_LIBTORCH}/lib/libc10.so)
    if(torch_old_abi)
        target_compile_definitions(flowsieve_libtorch INTERFACE _GLIBCXX_USE_CXX11_ABI=0)
    endif()
    flowsieve_use_newer_runtime(${FLOWSIEVE_LIBTORCH}/lib)
else()
    find_package(Torch REQUIRED)
    target_link_libraries(flowsieve_libtorch INTERFACE ${TORCH_LIBRARIES})
endif()
message(STATUS "Training with LibTorch ${Torch_VERSION}")

# The headers of version 1 are not valid C++20, and those of later versions need it.
if(Torch_VERSION VERSION_LESS 2)
    set(FLOWSIEVE_LIBTORCH_STANDARD 17)
else()
    set(FLOWSIEVE_LIBTORCH_STANDARD 20)
endif()
