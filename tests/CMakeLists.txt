# Each folder here but support/ becomes one Qt Test executable, build/tests/FOLDER_tests.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_library(test_support STATIC)
semblance_sources(test_support support)
target_compile_definitions(test_support
  PUBLIC QT_NO_KEYWORDS
  PRIVATE SEMBLANCE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" SEMBLANCE_PROGRAM="$<TARGET_FILE:semblance>")
target_link_libraries(test_support
  PUBLIC semblance_core Qt6::Test nlohmann_json::nlohmann_json opencv PkgConfig::blas
         PkgConfig::highway PkgConfig::tiff
         PkgConfig::vips SQLiteCpp)

add_library(test_main STATIC main.cpp)
target_link_libraries(test_main PUBLIC test_support)
add_library(test_main_widgets STATIC main_widgets.cpp)
target_link_libraries(test_main_widgets PUBLIC test_support semblance_ui Qt6::DBus Qt6::Widgets
                      xcb_client)

file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.cpp)
list(TRANSFORM folders REPLACE "/.*" "")
list(REMOVE_DUPLICATES folders)
list(REMOVE_ITEM folders support)
foreach(folder IN LISTS folders)
  set(target ${folder}_tests)
  add_executable(${target})
  semblance_sources(${target} ${folder})
  set_target_properties(${target} PROPERTIES AUTOMOC ON)
  target_link_libraries(${target} PRIVATE $<IF:$<STREQUAL:${folder},ui>,test_main_widgets,test_main>)
  add_test(NAME ${folder} COMMAND ${target})
  set_tests_properties(${folder} PROPERTIES
    ENVIRONMENT LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/lsan.supp:print_suppressions=0)
endforeach()

add_library(injected_faults MODULE injected_faults.cpp)
target_compile_options(injected_faults PRIVATE -fno-sanitize=all)
target_link_options(injected_faults PRIVATE -fno-sanitize=all)
add_dependencies(app_tests semblance injected_faults)
target_compile_definitions(app_tests PRIVATE
  CMAKE_PROGRAM="${CMAKE_COMMAND}" BUILD_FOLDER="${PROJECT_BINARY_DIR}")
target_compile_definitions(test_main INTERFACE INJECTED_FAULTS="$<TARGET_FILE:injected_faults>")

# A library on a network file system is locked in another way.
add_dependencies(store_tests injected_faults)
add_test(NAME store_on_network COMMAND store_tests DatabaseTest)
set_property(TEST store_on_network PROPERTY ENVIRONMENT
  ON_NETWORK=1 LD_PRELOAD=$<TARGET_FILE:injected_faults> ASAN_OPTIONS=verify_asan_link_order=0)
