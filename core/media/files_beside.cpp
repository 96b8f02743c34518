#include "core/media/files_beside.h"

#include "core/media/file_kinds.h"
#include "core/platform/directory.h"

#include <algorithm>
#include <fmt/format.h>
#include <fstream>
#include <sstream>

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

constexpr const char* picasaName = ".picasa.ini";

/// Whether what follows a photo's stem makes it one of darktable's further versions: _01.jpg.xmp.
bool isFurtherVersion(std::string_view ending, const std::string& extension) {
    return ending.size() > 3 && ending[0] == '_' &&
           std::isdigit(static_cast<unsigned char>(ending[1])) != 0 &&
           std::isdigit(static_cast<unsigned char>(ending[2])) != 0 &&
           ending.substr(3) == extension + ".xmp";
}

/// Apple's IMG_O1.AAE is of IMG_1.JPG, and Google Takeout's a.jpg(1).json of a(1).jpg.
std::vector<std::string> oddNamesFor(const std::string& stem, const std::string& extension) {
    std::vector<std::string> names;
    if (stem.starts_with("img_")) {
        names.push_back("img_o" + stem.substr(4) + ".aae");
    }
    if (const std::size_t number = stem.rfind('('); number != std::string::npos) {
        for (const char* middle : {"", ".supplemental-metadata"}) {
            names.push_back(fmt::format("{}{}{}{}.json", stem.substr(0, number), extension, middle,
                                        stem.substr(number)));
        }
    }
    return names;
}

} // namespace

FilesBeside::Listing::Listing(const std::filesystem::path& folder) {
    add(folder);
    std::error_code absent;
    for (const auto& settings :
         std::filesystem::directory_iterator(folder / "CaptureOne", absent)) {
        if (settings.path().filename().native().starts_with("Settings")) {
            add(settings);
        }
    }
    std::ostringstream text;
    text << std::ifstream(folder / picasaName).rdbuf();
    picasa = inLowerCase(text.str());
}

void FilesBeside::Listing::add(const std::filesystem::path& folder) {
    std::error_code error;
    for (Directory directory(folder, error); !error;) {
        const auto entry = directory.next(error);
        if (!entry) {
            break;
        }
        if (entry->type != std::filesystem::file_type::directory) {
            files.emplace(inLowerCase(entry->name), folder / entry->name);
        }
    }
}

std::vector<std::filesystem::path> FilesBeside::of(const std::filesystem::path& photo) {
    const std::filesystem::path folder = photo.parent_path();
    const auto& [all, picasa] = folders_.try_emplace(folder, folder).first->second;
    const std::string own = inLowerCase(photo.filename());
    const std::string stem = inLowerCase(photo.stem());
    const std::string extension = own.substr(stem.size());
    std::vector<std::filesystem::path> files;
    for (auto entry = all.lower_bound(stem); entry != all.end() && entry->first.starts_with(stem);
         ++entry) {
        const std::string& name = entry->first;
        const std::string_view ending =
            std::string_view(name).substr(name.starts_with(own + '.') ? own.size() : stem.size());
        // Google's PXL_1.MP is the video of PXL_1.MP.jpg.
        if ((ending.empty() && isVideoName(name)) ||
            (ending.starts_with('.') && !namesAPhoto(ending)) ||
            (isFurtherVersion(ending, extension) &&
             !all.contains(name.substr(0, name.rfind('.'))))) {
            files.push_back(entry->second);
        }
    }
    for (const std::string& name : oddNamesFor(stem, extension)) {
        if (const auto entry = all.find(name); entry != all.end()) {
            files.push_back(entry->second);
        }
    }
    if (picasa.find('[' + own + ']') != std::string::npos) {
        files.push_back(folder / picasaName);
    }
    return files;
}

} // namespace semblance
