# The target `headers` compiles each header alone, by scripts/headers. This gives that the flags.
add_library(any_header INTERFACE)
target_link_libraries(any_header INTERFACE test_main test_main_widgets CLI11::CLI11)
set(folders "$<REMOVE_DUPLICATES:$<TARGET_PROPERTY:any_header,INTERFACE_INCLUDE_DIRECTORIES>>")
set(definitions "$<TARGET_PROPERTY:any_header,INTERFACE_COMPILE_DEFINITIONS>")
get_directory_property(options COMPILE_OPTIONS)
list(JOIN options " " options)

# Every folder counts as the system's, where nothing is warned of, but for our own headers.
# libstdc++ 12's stable_sort sets off Clang's warning of what is deprecated.
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/header_flags CONTENT
"-std=c++${CMAKE_CXX_STANDARD} -fPIC -DNDEBUG ${options}
-Wno-unknown-warning-option -Wno-deprecated-declarations
--no-system-header-prefix=app/ --no-system-header-prefix=bench/ --no-system-header-prefix=core/
--no-system-header-prefix=tests/ --no-system-header-prefix=ui/
-idirafter '$<JOIN:${folders},'\n-idirafter '>'
'-D$<JOIN:${definitions},'\n'-D>'
")

add_custom_target(headers USES_TERMINAL VERBATIM
  COMMAND ${CMAKE_COMMAND} -E env SEMBLANCE_BUILD=${PROJECT_BINARY_DIR}
          ${PROJECT_SOURCE_DIR}/scripts/headers)
