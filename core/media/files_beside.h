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
    /// case, and those that some programs name in their own ways. Other photos and their own
    /// sidecars are not among them.
    [[nodiscard]] std::vector<std::filesystem::path> of(const std::filesystem::path& photo);

private:
    struct Listing {
        /// By their names in lower case.
        std::multimap<std::string, std::filesystem::path> files;
        /// Picasa's one file for all photos of a folder, in lower case.
        std::string picasa;

        explicit Listing(const std::filesystem::path& folder);
        void add(const std::filesystem::path& folder);
    };

    std::map<std::filesystem::path, Listing> folders_;
};

} // namespace semblance
