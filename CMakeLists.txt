cmake_minimum_required(VERSION 3.22)
project(FlowSieve VERSION 0.1.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(FLOWSIEVE_MODULE_DIR lib/flowsieve/modules) # beside bin/, in the build folder as when installed

option(FLOWSIEVE_WERROR "Treat compiler warnings as errors" OFF)
option(FLOWSIEVE_FUZZ "Build the libFuzzer targets; needs Clang" OFF)
option(BUILD_TESTING "Build the tests" ON)

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Charts Svg)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

include(cmake/LibTorch.cmake)
include(cmake/Targets.cmake)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
