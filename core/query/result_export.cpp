#include "core/query/result_export.h"

#include "core/base/csv.h"
#include "core/base/error.h"
#include "core/base/json.h"
#include "core/base/translate.h"
#include "core/collection/locations.h"
#include "core/media/file_kinds.h"
#include "core/query/export_folder.h"
#include "core/query/moments.h"

#include <fmt/format.h>

#include <cstring>

namespace semblance {
namespace {

namespace fs = std::filesystem;

struct RankedPhoto {
    std::size_t rank;
    Match match;
    std::string path;
};

std::vector<RankedPhoto> rankedPhotos(std::span<const Match> matches, const Catalogue& catalogue) {
    std::vector<RankedPhoto> photos;
    for (std::size_t place = 0; place < matches.size(); ++place) {
        if (const Photo* photo = catalogue.find(matches[place].photo)) {
            photos.push_back({place + 1, matches[place], photo->file.path});
        }
    }
    return photos;
}

/// A spreadsheet runs a cell that starts like a formula. "./" in front stops that, and still names
/// the same file.
std::string csvPath(std::string_view path) {
    const auto first = static_cast<unsigned char>(path.front());
    const bool formula =
        first <= ' ' || std::string_view("=+-@").find(path.front()) != std::string_view::npos;
    return csvCell(path, formula ? "./" : "");
}

std::string nameOfCopy(const std::string& rank, const ItemFile& file, int attempt) {
    const std::string ending = (attempt > 1 ? fmt::format(" ({})", attempt) : "") + file.ending;
    return shortenedStem(fmt::format("{} {}", rank, file.stem), ending.size()) + ending;
}

/// They all get one number, so that they still belong together.
void copyUnderFreeNames(std::span<const ItemFile> files, const fs::path& target,
                        ExportFolder& folder, const std::string& rank, CopyReport& report) {
    int attempt = 1;
    while (std::ranges::any_of(files, [&](const ItemFile& file) {
        std::error_code unknown;
        return exists(symlink_status(target / nameOfCopy(rank, file, attempt), unknown));
    })) {
        ++attempt;
    }
    for (const ItemFile& file : files) {
        const fs::path copy = target / nameOfCopy(rank, file, attempt);
        try {
            folder.add(file.source, copy);
            report.copies.push_back(copy);
        } catch (const fs::filesystem_error& failure) {
            report.failed.push_back(
                {file.photo != nullptr ? file.photo->file.path : file.source.native(),
                 failure.code().message()});
        }
    }
}

} // namespace

std::string resultsAsCsv(std::span<const Match> matches, const Catalogue& catalogue) {
    std::string text = "rank,score,mark,path\r\n";
    for (const auto& [rank, match, path] : rankedPhotos(matches, catalogue)) {
        text += fmt::format("{},{:.6f},{},{}\r\n", rank, match.score, nameOf(match.mark),
                            csvPath(path));
    }
    return text;
}

std::string resultsAsJson(std::span<const Match> matches, const Catalogue& catalogue) {
    Json document;
    setPath(document, "folder", catalogue.folders.home());
    auto& results = document["results"] = Json::array();
    for (const auto& [rank, match, path] : rankedPhotos(matches, catalogue)) {
        auto& result = results.emplace_back();
        result["rank"] = rank;
        setPath(result, "path", path);
        result["score"] = std::round(match.score * 1e6) / 1e6;
        if (match.mark != Mark::None) {
            result["mark"] = nameOf(match.mark);
        }
        if (const std::optional<double> second = secondOf(match, catalogue)) {
            result["at"] = *second;
        }
    }
    return jsonText(document, 2) + '\n';
}

void exportResults(std::span<const Match> matches, const Catalogue& catalogue,
                   const fs::path& file) {
    checkOutsidePhotoFolders(file, catalogue.folders);
    // The file is replaced, not followed, so a link in the photo folder must not pass either.
    checkOutsidePhotoFolders(fs::absolute(file).parent_path(), catalogue.folders);
    checkReplaceable(file);
    const bool json = extensionOf(file.native()) == "json";
    writeFile(file,
              asBytes(json ? resultsAsJson(matches, catalogue) : resultsAsCsv(matches, catalogue)));
}

fs::path makeExportFolder(const fs::path& target, const Catalogue& catalogue) {
    checkOutsidePhotoFolders(target, catalogue.folders);
    // A path such as photos/new/../../out would otherwise make a folder among the photos.
    const fs::path real = canonicalFolder(target);
    std::error_code error;
    fs::create_directories(real, error);
    if (error) {
        throw Error(translate("cannot make {}: {}", target.string(), error.message()));
    }
    return is_directory(target, error) ? target : real;
}

CopyReport copyResults(std::span<const Match> matches, const Catalogue& catalogue,
                       const fs::path& target, Job& job) {
    const fs::path made = makeExportFolder(target, catalogue);
    ExportFolder folder(made);
    const std::size_t digits = std::max<std::size_t>(2, std::to_string(matches.size()).size());
    CopyReport report;
    FilesBeside beside;
    job.begin(translate("Copying photos"), std::ssize(matches));
    for (const auto& [rank, match, path] : rankedPhotos(matches, catalogue)) {
        job.checkpoint();
        std::vector<ItemFile> files = filesOfItem(*catalogue.find(match.photo), catalogue, beside);
        std::erase_if(files, [](const ItemFile& file) { return isSidecarName(file.ending); });
        copyUnderFreeNames(files, made, folder, fmt::format("{:0{}}", rank, digits), report);
        job.advance();
    }
    return report;
}

} // namespace semblance
