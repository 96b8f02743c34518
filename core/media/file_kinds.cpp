#include "core/media/file_kinds.h"

#include "core/base/translate.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <fstream>

namespace semblance {
namespace {

/// Cameras write "lrv" and "mp" beside other files, and "ts" is more often a program.
constexpr auto unreadVideoExtensions = std::to_array<std::string_view>(
    {"asf", "braw", "crm", "dv", "flv", "insv", "lrv", "mp", "mxf", "ogv", "r3d", "ts", "vob"});
constexpr auto unreadPictureExtensions = std::to_array<std::string_view>(
    {"afphoto", "dds", "eps", "exr", "fit", "fits", "gpr", "hdr", "ico",
     "j2k",     "jp2", "jxr", "kra", "ora", "pam",  "pbm", "pcd", "pcx",
     "pfm",     "pgm", "pnm", "ppm", "qoi", "svg",  "tga", "x3f", "xcf"});

} // namespace

const std::vector<std::string>& photoExtensions() {
    static const std::vector<std::string> extensions{
        "jpg",  "jpeg", "jpe", "jfif", "mpo",  "insp", "psd", "psb",  "dib", "avifs", "png", "tif",
        "tiff", "webp", "gif", "bmp",  "heic", "heif", "hif", "avif", "jxl", "dng",   "cr2", "cr3",
        "crw",  "nef",  "nrw", "arw",  "srf",  "sr2",  "raf", "orf",  "rw2", "rwl",   "pef", "srw",
        "3fr",  "iiq",  "mrw", "erf",  "kdc",  "dcr",  "raw", "mef",  "mos", "fff"};
    return extensions;
}

const std::vector<std::string>& videoExtensions() {
    static const std::vector<std::string> extensions{"mp4", "m4v", "mov",  "mkv", "webm",
                                                     "avi", "mts", "m2ts", "m2t", "3gp",
                                                     "3g2", "mpg", "mpeg", "mod", "wmv"};
    return extensions;
}

bool readsAsVideo(std::string_view path) {
    return std::ranges::count(videoExtensions(), extensionOf(path)) > 0;
}

std::string extensionOf(std::string_view path) {
    const std::size_t mark = path.find_last_of("./");
    std::string extension(
        mark == std::string_view::npos || path[mark] == '/' ? "" : path.substr(mark + 1));
    for (char& letter : extension) {
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    }
    return extension;
}

bool isVideoName(std::string_view path) {
    return readsAsVideo(path) || std::ranges::count(unreadVideoExtensions, extensionOf(path)) > 0;
}

bool isSidecarName(std::string_view path) {
    // Apple's Photos, RawTherapee, DxO, ART, ON1 and Camera Raw write the others.
    constexpr auto extensions =
        std::to_array<std::string_view>({"xmp", "aae", "pp3", "dop", "arp", "on1", "acr"});
    return std::ranges::count(extensions, extensionOf(path)) > 0;
}

bool startsLikeAPicture(const std::filesystem::path& file) {
    using namespace std::string_view_literals;
    constexpr std::array<std::pair<std::size_t, std::string_view>, 10> marks{{{0, "\xFF\xD8\xFF"},
                                                                              {0, "\x89PNG"},
                                                                              {0, "GIF8"},
                                                                              {0, "II*\0"sv},
                                                                              {0, "MM\0*"sv},
                                                                              {0, "\xFF\x0A"},
                                                                              {4, "JXL "},
                                                                              {4, "ftyphei"},
                                                                              {4, "ftypavif"},
                                                                              {8, "WEBP"}}};
    std::string start(12, ' ');
    std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
    return std::ranges::any_of(marks, [&](const auto& mark) {
        return std::string_view(start).substr(mark.first).starts_with(mark.second);
    });
}

std::int64_t OtherKind::count() const {
    std::int64_t sum = 0;
    for (const auto& [extension, files] : extensions) {
        sum += files;
    }
    return sum;
}

std::string OtherKind::text() const {
    constexpr std::size_t mostNamed = 6;
    std::vector<std::pair<std::string, std::int64_t>> commonest(extensions.begin(),
                                                                extensions.end());
    std::ranges::stable_sort(commonest, std::greater(),
                             [](const auto& entry) { return entry.second; });
    std::vector<std::string> parts;
    parts.reserve(commonest.size());
    for (const auto& [extension, files] : commonest) {
        parts.push_back(extension.empty() ? translateCount("{} with no extension", files)
                                          : fmt::format("{} {}", files, extension));
    }
    if (parts.size() > mostNamed) {
        parts.resize(mostNamed);
        parts.emplace_back("…");
    }
    const std::string list = fmt::to_string(fmt::join(parts, ", "));
    if (name == "other") {
        return translateCount("{} other file(s) ({})", count(), list);
    }
    return name == "video"
               ? translateCount("{} video(s) of a format that is not read ({})", count(), list)
               : translateCount("{} picture(s) of a format that is not read ({})", count(), list);
}

std::vector<OtherKind> kindsOf(const OtherFiles& files) {
    OtherKind videos{"video"};
    OtherKind pictures{"picture"};
    OtherKind rest{"other"};
    for (const auto& entry : files) {
        OtherKind& unlessVideo =
            std::ranges::count(unreadPictureExtensions, entry.first) > 0 ? pictures : rest;
        (std::ranges::count(unreadVideoExtensions, entry.first) > 0 ? videos : unlessVideo)
            .extensions.insert(entry);
    }
    std::vector kinds{videos, pictures, rest};
    std::erase_if(kinds, [](const OtherKind& kind) { return kind.extensions.empty(); });
    return kinds;
}

} // namespace semblance
