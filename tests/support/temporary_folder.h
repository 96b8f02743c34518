#pragma once

#include <QTemporaryDir>

#include <filesystem>

namespace semblance::test {

/// An empty folder that goes, with all that it holds, when this object does.
class TemporaryFolder {
public:
    TemporaryFolder() : path_(std::filesystem::canonical(folder_.path().toStdString())) {}
    // QTemporaryDir cannot name, and so cannot remove, files whose names are not UTF-8.
    ~TemporaryFolder() {
        std::error_code left;
        remove_all(path_, left);
    }

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] std::filesystem::path operator/(const std::filesystem::path& name) const {
        return path_ / name;
    }

private:
    QTemporaryDir folder_;
    std::filesystem::path path_;
};

} // namespace semblance::test
