# The target `headers` compiles each header alone. A unity build would hide an include that one
# lacks.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     app/*.h bench/*.h core/*.h tests/*.h ui/*.h)
add_library(headers OBJECT EXCLUDE_FROM_ALL)
foreach(header IN LISTS headers)
  set(unit ${PROJECT_BINARY_DIR}/headers/${header}.cpp)
  file(CONFIGURE OUTPUT ${unit} CONTENT "#include \"${header}\"\n")
  target_sources(headers PRIVATE ${unit})
endforeach()
set_target_properties(headers PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
target_compile_options(headers PRIVATE -O0)
target_link_libraries(headers PRIVATE test_main test_main_widgets CLI11::CLI11)
set_target_properties(headers PROPERTIES OPTIMIZE_DEPENDENCIES ON)
