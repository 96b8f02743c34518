#include "app/cli/photo_paths.h"

#include "app/cli/terminal.h"
#include "core/base/error.h"
#include "core/collection/locations.h"

#include <fmt/format.h>

namespace semblance::cli {

std::vector<PhotoId> photosAt(const std::vector<std::string>& paths, const Catalogue& catalogue,
                              std::span<const MissingPhoto> missing) {
    namespace fs = std::filesystem;
    std::unordered_map<std::string, PhotoId> byFile;
    for (const MissingPhoto& photo : missing) {
        byFile.emplace(photo.file, photo.key.id);
        byFile.emplace(catalogue.folders.home() / missingName(photo), photo.key.id);
    }
    for (const Photo& photo : paths.empty() ? std::span<const Photo>() : catalogue.photos) {
        byFile[catalogue.fileOf(photo)] = catalogue.pairs.shownFor(photo.key.id);
    }
    std::vector<PhotoId> photos;
    for (const fs::path path : paths) {
        const fs::path fromHere = fs::absolute(path);
        const std::array spellings{(catalogue.folders.home() / path).lexically_normal(),
                                   fromHere.lexically_normal(),
                                   canonicalFolder(fromHere.parent_path()) / path.filename()};
        const auto* known = std::ranges::find_if(
            spellings, [&](const fs::path& file) { return byFile.contains(file); });
        if (known == spellings.end()) {
            throw UsageError(fmt::format("{}: the library has no such photo", path.string()));
        }
        photos.push_back(byFile[*known]);
    }
    return photos;
}

std::string missingName(const MissingPhoto& photo) {
    return fmt::format("missing:{}", photo.key.id);
}

void checkOutSpares(const std::string& picture, const std::string& out) {
    if (std::error_code absent; std::filesystem::equivalent(picture, out, absent)) {
        throw UsageError(fmt::format("--out {} would replace the picture itself", out));
    }
}

void reportFailures(const CopyReport& report) {
    for (const auto& [path, reason] : report.failed) {
        printMessage(fmt::format("cannot copy {}: {}", path, reason));
    }
    if (!report.failed.empty()) {
        throw Error(fmt::format("{} of the files could not be copied", report.failed.size()));
    }
}

} // namespace semblance::cli
