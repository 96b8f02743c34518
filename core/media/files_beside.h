#pragma once

#include <filesystem>
#include <map>
#include <vector>

namespace semblance {

/// Finds the files that belong to a photo by their names: sidecars of any program, and the video of
/// a Live Photo. It reads each folder once.
class FilesBeside {
public:
    /// For IMG_1.JPG those are the likes of IMG_1.MOV, IMG_1.xmp and IMG_1.JPG.pp3, in any letter
    /// case. Other photos and their own sidecars are not among them.
    [[nodiscard]] std::vector<std::filesystem::path> of(const std::filesystem::path& photo);

private:
    /// Each folder's names, by their lower case.
    std::map<std::filesystem::path, std::multimap<std::string, std::string>> folders_;
};

} // namespace semblance
