#pragma once

#include "core/collection/locations.h"
#include "tests/support/fresh_data_home.h"
#include "tests/support/shared_data.h"

#include <fmt/format.h>

namespace semblance::test {

/// While it lives, the user has the sample's folder, and neither a library of it nor any weights.
class UnpackedSample {
public:
    /// Those of the sample photos up to that number.
    explicit UnpackedSample(int last = 144) {
        remove_all(folder_);
        create_directories(folder_);
        for (int number = 1; number <= last; ++number) {
            const std::string name = fmt::format("{:03}.jpg", number);
            copy_file(sourcePath("resources/sample/" + name), folder_ / name);
        }
    }
    UnpackedSample(const UnpackedSample&) = delete;
    UnpackedSample& operator=(const UnpackedSample&) = delete;
    ~UnpackedSample() {
        std::error_code leftAsItIs;
        remove_all(folder_, leftAsItIs);
    }

    [[nodiscard]] const std::filesystem::path& path() const { return folder_; }

private:
    FreshDataHome home_;
    std::filesystem::path folder_ = samplePhotoFolder();
};

} // namespace semblance::test
