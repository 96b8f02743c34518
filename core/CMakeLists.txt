add_library(semblance_core STATIC)
semblance_sources(semblance_core)
target_include_directories(semblance_core PUBLIC ${PROJECT_SOURCE_DIR})
# Kernels are built for AVX-512, AVX2, SSE4 or NEON, and plain code. They keep vectors in arrays,
# which SVE's cannot be.
target_compile_definitions(semblance_core PRIVATE SEMBLANCE_VERSION="${PROJECT_VERSION}"
  "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")
target_link_libraries(semblance_core
  PUBLIC Eigen3::Eigen fmt::fmt
  PRIVATE nlohmann_json::nlohmann_json opencv SQLiteCpp TBB::tbb PkgConfig::blas PkgConfig::crypto
          PkgConfig::curl PkgConfig::heif PkgConfig::highway PkgConfig::icu PkgConfig::lcms
          PkgConfig::raw PkgConfig::sentencepiece PkgConfig::tiff PkgConfig::turbojpeg
          PkgConfig::vips PkgConfig::xxhash PkgConfig::exiv2 PkgConfig::jxl PkgConfig::avif
          PkgConfig::pixbuf PkgConfig::ffmpeg PkgConfig::pulse BZip2::BZip2 xcb_client)

# For core/base/built_in_file.h. The hash tells a compiler cache when the files have changed.
function(build_in source folder)
  set(folder ${PROJECT_SOURCE_DIR}/resources/${folder})
  set(hash "")
  foreach(name IN LISTS ARGN)
    file(MD5 ${folder}/${name} own)
    string(APPEND hash ${own})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/${name})
  endforeach()
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_DEFINITIONS "BUILT_IN_FOLDER=\"${folder}\";BUILT_IN_HASH=\"${hash}\"")
endfunction()
build_in(analysers/siglip.cpp names vectors.bin)
build_in(features/name_list.cpp names names.txt)
build_in(indexing/sample_results.cpp sample-results results.bin)
build_in(search/everyday_words.cpp words everyday.txt)
build_in(places/table.cpp places places.bin zones.bin)

# conda-forge's gdk-pixbuf looks for its loaders beside the program, so it is given their places.
pkg_get_variable(loader_list gdk-pixbuf-2.0 gdk_pixbuf_cache_file)
if(EXISTS "${loader_list}")
  file(READ ${loader_list} loaders)
  if(loaders MATCHES "\n\"lib/")
    string(REPLACE "\n\"lib/" "\n\"${pixbuf_PREFIX}/lib/" loaders "${loaders}")
    file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/loaders.cache "${loaders}")
    set_source_files_properties(media/decode_bmp.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
      COMPILE_DEFINITIONS "PIXBUF_LOADERS=\"${CMAKE_CURRENT_BINARY_DIR}\"")
  endif()
endif()

# -O3 unrolls the kernels' fixed loops, which is what keeps their sums in registers. Highway
# includes each of these files in itself, so none can be joined to another.
set(kernel_options -O3)
if(SEMBLANCE_SANITIZERS MATCHES address)
  # Watching the scope of each sum would put it back in memory, at four times the cost.
  list(APPEND kernel_options -fno-sanitize-address-use-after-scope)
endif()
file(GLOB_RECURSE candidates *.cpp)
foreach(file IN LISTS candidates)
  file(STRINGS ${file} dispatches REGEX "hwy/foreach_target.h")
  if(dispatches)
    set_source_files_properties(${file} PROPERTIES
      COMPILE_OPTIONS "${kernel_options}" SKIP_UNITY_BUILD_INCLUSION ON)
  endif()
endforeach()
