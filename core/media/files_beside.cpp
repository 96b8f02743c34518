#include "core/media/files_beside.h"

#include "core/media/file_kinds.h"
#include "core/platform/directory.h"

#include <algorithm>

namespace semblance {
namespace {

std::string inLowerCase(std::string name) {
    for (char& letter : name) {
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    }
    return name;
}

/// Whether any part of it, between dots, is the extension of a photo.
bool namesAPhoto(std::string_view ending) {
    const std::string parts = std::string(ending) + '.';
    return std::ranges::any_of(photoExtensions(), [&](const std::string& extension) {
        return parts.find('.' + extension + '.') != std::string::npos;
    });
}

} // namespace

std::vector<std::filesystem::path> FilesBeside::of(const std::filesystem::path& photo) {
    const auto [folder, isNew] = folders_.try_emplace(photo.parent_path());
    auto& names = folder->second;
    if (std::error_code error; isNew) {
        for (Directory directory(folder->first, error); !error;) {
            const auto entry = directory.next(error);
            if (!entry) {
                break;
            }
            if (entry->type != std::filesystem::file_type::directory) {
                names.emplace(inLowerCase(entry->name), entry->name);
            }
        }
    }
    const std::string own = inLowerCase(photo.filename());
    const std::string stem = inLowerCase(photo.stem());
    std::vector<std::filesystem::path> files;
    // The names that go on with a dot come before those that go on with a slash would.
    for (auto entry = names.lower_bound(stem), end = names.lower_bound(stem + '/'); entry != end;
         ++entry) {
        const std::string_view name = entry->first;
        const std::string_view ending =
            name.substr(name.starts_with(own + '.') ? own.size() : stem.size());
        // Google's PXL_1.MP is the video of PXL_1.MP.jpg.
        if (ending.empty() ? isVideoName(name) : ending.starts_with('.') && !namesAPhoto(ending)) {
            files.push_back(folder->first / entry->second);
        }
    }
    return files;
}

} // namespace semblance
