add_executable(semblance)
semblance_sources(semblance)
target_compile_definitions(semblance PRIVATE SEMBLANCE_VERSION="${PROJECT_VERSION}")
target_link_libraries(semblance PRIVATE semblance_ui CLI11::CLI11 nlohmann_json::nlohmann_json
                      PkgConfig::icu)
