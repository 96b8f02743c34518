cmake_minimum_required(VERSION 3.25)
project(Semblance VERSION 0.2.0 LANGUAGES CXX
        DESCRIPTION "Finds photos by words or by a picture")

option(SEMBLANCE_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
set(SEMBLANCE_SANITIZERS "" CACHE STRING "What to pass to -fsanitize=, if anything")

include(cmake/Toolchain.cmake)
include(cmake/Dependencies.cmake)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)

enable_testing()
add_subdirectory(tests)
add_subdirectory(bench)

include(cmake/HeaderCheck.cmake)
include(cmake/Packaging.cmake)
