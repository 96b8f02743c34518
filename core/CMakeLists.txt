add_library(semblance_core STATIC)
semblance_sources(semblance_core)
target_include_directories(semblance_core PUBLIC ${PROJECT_SOURCE_DIR})
# Kernels are built for AVX-512, AVX2, SSE4 or NEON, and plain code. They keep vectors in arrays,
# which SVE's cannot be.
target_compile_definitions(semblance_core PRIVATE
  "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")
target_link_libraries(semblance_core
  PUBLIC Eigen3::Eigen fmt::fmt
  PRIVATE nlohmann_json::nlohmann_json opencv SQLiteCpp TBB::tbb PkgConfig::blas PkgConfig::crypto
          PkgConfig::curl PkgConfig::highway PkgConfig::lcms
          PkgConfig::raw PkgConfig::stb PkgConfig::turbojpeg PkgConfig::vips PkgConfig::xxhash)

# -O3 unrolls the kernels' fixed loops, which is what keeps their sums in registers. Highway
# includes each of these files in itself, so none can be joined to another.
file(GLOB_RECURSE candidates *.cpp)
foreach(file IN LISTS candidates)
  file(STRINGS ${file} dispatches REGEX "hwy/foreach_target.h")
  if(dispatches)
    set_source_files_properties(${file} PROPERTIES
      COMPILE_OPTIONS $<$<CONFIG:Release>:-O3> SKIP_UNITY_BUILD_INCLUSION ON)
  endif()
endforeach()
