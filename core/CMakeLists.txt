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
          PkgConfig::curl PkgConfig::heif PkgConfig::highway PkgConfig::icu PkgConfig::lcms
          PkgConfig::raw PkgConfig::stb PkgConfig::turbojpeg PkgConfig::vips PkgConfig::xxhash)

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
