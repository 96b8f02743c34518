#include "tests/support/shared_data.h"

namespace semblance::test {

std::filesystem::path sourcePath(const std::filesystem::path& name) {
    return SEMBLANCE_SOURCE_DIR / name;
}

std::filesystem::path sharedData(const std::filesystem::path& name) {
    const std::filesystem::path chosen = qgetenv("SEMBLANCE_DATA").toStdString();
    return (chosen.empty() ? sourcePath("../shared/data").lexically_normal() : chosen) / name;
}

} // namespace semblance::test
