#include "core/media/sidecar.h"

#include "core/base/error.h"
#include "core/base/letter_case.h"
#include "core/base/translate.h"
#include "core/media/face_regions.h"
#include "core/media/read_metadata.h"
#include "core/media/tag_reader.h"
#include "core/platform/mapped_file.h"

#include <exiv2/exiv2.hpp>
#include <fmt/ranges.h>
#include <set>
#include <sstream>

namespace semblance {
namespace {

constexpr const char* flatKeywordsKey = "Xmp.dc.subject";

/// A list of keywords, each after those above it. digiKam and darktable read no other keywords
/// where there is one.
struct Hierarchy {
    const char* key;
    Exiv2::TypeId kind;
    char separator;
};

constexpr std::array hierarchies{Hierarchy{"Xmp.lr.hierarchicalSubject", Exiv2::xmpBag, '|'},
                                 Hierarchy{"Xmp.digiKam.TagsList", Exiv2::xmpSeq, '/'}};

/// The levels of a keyword, from the top.
using KeywordPath = std::vector<std::string>;

std::vector<std::string> itemsOf(const Exiv2::XmpData& xmp, const char* key) {
    std::vector<std::string> items;
    const auto list = xmp.findKey(Exiv2::XmpKey(key));
    if (list != xmp.end() && list->typeId() == Exiv2::xmpText) {
        return list->count() > 0 ? std::vector{list->toString()} : items;
    }
    for (int i = 0; list != xmp.end() && std::cmp_less(i, list->count()); ++i) {
        items.push_back(list->toString(i));
    }
    return items;
}

void setItems(Exiv2::XmpData& xmp, const char* key, Exiv2::TypeId kind,
              const std::vector<std::string>& items, bool evenIfEmpty = false) {
    Exiv2::XmpArrayValue value(kind);
    for (std::set<std::string> seen; const std::string& item : items) {
        if (seen.insert(folded(item)).second) {
            value.read(item);
        }
    }
    if (!items.empty() || evenIfEmpty || xmp.findKey(Exiv2::XmpKey(key)) != xmp.end()) {
        xmp[key].setValue(&value);
    }
}

/// A separator in a name would make two levels of it.
std::string joined(KeywordPath path, char separator) {
    for (std::string& level : path) {
        std::ranges::replace(level, separator, '-');
    }
    return fmt::to_string(fmt::join(path, std::string(1, separator)));
}

/// The same for a name as each hierarchy has it.
std::string plainFormOf(std::string name) {
    std::ranges::replace_if(name, [](char letter) { return letter == '|' || letter == '/'; }, '-');
    return folded(name);
}

/// The keywords of all hierarchies, each once.
class KeywordPaths {
public:
    void add(const KeywordPath& path) {
        KeywordPath plain(path.size());
        std::ranges::transform(path, plain.begin(), plainFormOf);
        if (!path.empty() && known_.insert(plain).second) {
            paths_.push_back(path);
            levels_.insert(plain.begin(), plain.end());
        }
    }

    [[nodiscard]] bool hasLevel(const std::string& name) const {
        return levels_.contains(plainFormOf(name));
    }

    void writeTo(Exiv2::XmpData& xmp) const {
        for (const auto& [key, kind, separator] : hierarchies) {
            std::vector<std::string> items(paths_.size());
            std::ranges::transform(paths_, items.begin(),
                                   [separator = separator](const KeywordPath& path) {
                                       return joined(path, separator);
                                   });
            setItems(xmp, key, kind, items);
        }
    }

private:
    std::vector<KeywordPath> paths_;
    std::set<KeywordPath> known_;
    std::set<std::string> levels_;
};

std::vector<KeywordPath> keywordPathsIn(const Exiv2::XmpData& xmp) {
    std::vector<KeywordPath> paths;
    for (const Hierarchy& hierarchy : hierarchies) {
        for (const std::string& item : itemsOf(xmp, hierarchy.key)) {
            KeywordPath path;
            std::istringstream levels(item);
            for (std::string level; std::getline(levels, level, hierarchy.separator);) {
                path.push_back(level);
            }
            if (!path.empty()) {
                paths.push_back(std::move(path));
            }
        }
    }
    return paths;
}

/// A list or a structure is taken whole from one of them.
Exiv2::XmpData mergedSidecars(const std::filesystem::path& photo,
                              std::span<const std::filesystem::path> files) {
    Exiv2::XmpData merged;
    std::map<std::string, const std::filesystem::path*> sources;
    for (const std::filesystem::path& file : files) {
        try {
            const Tags content{.xmp = readSidecar(file)};
            if (!isSidecarOf(photo, file, content)) {
                continue;
            }
            for (const Exiv2::Xmpdatum& field : content.xmp) {
                const std::string property = field.key().substr(0, field.key().find_first_of("[/"));
                if (sources.try_emplace(property, &file).first->second == &file) {
                    merged.add(field);
                }
            }
        } catch (const std::exception& error) {
            throw Error(file.string() + ": " + error.what());
        }
    }
    return merged;
}

/// `own` are the tags of the photo's file.
void addKeywords(const SidecarContent& content, const Tags& own, Exiv2::XmpData& xmp) {
    constexpr int longestName = 200;
    std::vector<std::string> flat = itemsOf(xmp, flatKeywordsKey);
    flat.insert(flat.end(), content.keywords.begin(), content.keywords.end());
    const auto isRemoved = std::bind_front(&Corrections::removes, &content.corrections);
    std::erase_if(flat, isRemoved);
    KeywordPaths paths;
    const auto addPath = [&](KeywordPath path) {
        if (!isRemoved(path.back())) {
            std::erase_if(path, isRemoved);
            paths.add(path);
        }
    };
    std::ranges::for_each(keywordPathsIn(xmp), addPath);
    // A sidecar may have taken some of the file's own away, or put them elsewhere.
    const KeywordPaths placed = paths;
    for (const KeywordPath& path : keywordPathsIn(own.xmp)) {
        if (std::ranges::count(flat, plainFormOf(path.back()), plainFormOf) > 0 &&
            !placed.hasLevel(path.back())) {
            addPath(path);
        }
    }
    for (const std::string& keyword : flat) {
        if (!paths.hasLevel(keyword)) {
            paths.add({keyword});
        }
    }
    for (const auto& [parent, names] :
         {std::pair("Albums", &content.albums), {"Topics", &content.topics}}) {
        for (const std::string& name : *names) {
            paths.add({parent, flat.emplace_back(tidied(name, longestName))});
        }
    }
    setItems(xmp, flatKeywordsKey, Exiv2::xmpBag, flat,
             !content.corrections.removedKeywords.empty());
    paths.writeTo(xmp);
}

void addPicks(const SidecarContent& content, Exiv2::XmpData& xmp) {
    constexpr const char* pickKey = "Xmp.digiKam.PickLabel";
    const std::vector<std::string> pick = itemsOf(xmp, pickKey);
    const bool isRejected = pick == std::vector<std::string>{"1"};
    // digiKam keeps the stars of a photo that it has rejected.
    if (content.rating && !(isRejected && content.rating == -1)) {
        xmp["Xmp.xmp.Rating"] = std::to_string(*content.rating);
    }
    if (content.favourite) {
        xmp[pickKey] = "3"; // Accepted.
    } else if (content.corrections.notFavourite || (isRejected && content.rating >= 0)) {
        xmp[pickKey] = "0";
    }
    // Lightroom's flag must not contradict them.
    if (const auto flag = std::ranges::find(xmp, "Xmp.xmpDM.pick", &Exiv2::Xmpdatum::key);
        flag != xmp.end()) {
        flag->setValue(
            std::to_string(content.rating == -1 ? -1 : static_cast<int>(content.favourite)));
    }
}

/// XMP's form, such as 45,26.25N.
std::string coordinateText(double degrees, std::string_view sides) {
    return fmt::format("{},{:.7f}{}", static_cast<int>(std::abs(degrees)),
                       60 * std::fmod(std::abs(degrees), 1), sides[degrees < 0 ? 1 : 0]);
}

/// One of EXIF's eight, after a quarter turn clockwise.
int turnedOrientation(int orientation) {
    constexpr std::array next{6, 6, 7, 8, 5, 2, 3, 4, 1};
    return next.at(std::clamp(orientation, 0, 8));
}

void addCorrections(const Corrections& corrections, const Tags& own, Exiv2::XmpData& xmp) {
    const auto drop = [&](std::string_view start) {
        for (auto field = xmp.begin(); field != xmp.end();) {
            field = field->key().starts_with(start) ? xmp.erase(field) : std::next(field);
        }
    };
    if (corrections.caption) {
        // Exiv2 would take a caption that begins with lang= for a language.
        Exiv2::LangAltValue caption;
        caption.value_["x-default"] = *corrections.caption;
        xmp["Xmp.dc.description"].setValue(&caption);
    }
    if (corrections.taken) {
        xmp["Xmp.exif.DateTimeOriginal"] = corrections.taken->xmpText();
        xmp["Xmp.photoshop.DateCreated"] = corrections.taken->xmpText();
    }
    if (const std::optional<Place>& place = corrections.place) {
        drop("Xmp.exif.GPS");
        drop("Xmp.iptc.CountryCode");
        for (const auto& [key, name] : {std::pair("Xmp.iptc.Location", place->district),
                                        {"Xmp.photoshop.City", place->town},
                                        {"Xmp.photoshop.State", place->region},
                                        {"Xmp.photoshop.Country", place->country}}) {
            drop(key);
            if (!name.empty()) {
                Exiv2::XmpTextValue text;
                text.value_ = name;
                xmp[key].setValue(&text);
            }
        }
    }
    if (const std::optional<Position>& at = corrections.position) {
        drop("Xmp.exif.GPSL");
        xmp["Xmp.exif.GPSLatitude"] = coordinateText(at->latitude, "NS");
        xmp["Xmp.exif.GPSLongitude"] = coordinateText(at->longitude, "EW");
    }
    if (corrections.quarterTurns != 0) {
        auto orientation = static_cast<int>(
            TagReader(own).number({"Exif.Image.Orientation", "Xmp.tiff.Orientation"}).value_or(1));
        for (int turn = 0; turn < corrections.quarterTurns; ++turn) {
            orientation = turnedOrientation(orientation);
        }
        xmp["Xmp.tiff.Orientation"] = std::to_string(orientation);
    }
}

} // namespace

std::string sidecarText(const SidecarContent& content) {
    const auto exiv2 = takeExiv2();
    Exiv2::XmpData xmp = mergedSidecars(content.photo, content.bases);
    try {
        std::error_code away;
        const Tags own =
            exists(content.photo, away) ? tagsIn(MappedFile(content.photo).bytes()) : Tags();
        addPicks(content, xmp);
        addKeywords(content, own, xmp);
        addCorrections(content.corrections, own, xmp);
        if (!content.people.empty() || content.faces) {
            setItems(xmp, "Xmp.iptcExt.PersonInImage", Exiv2::xmpBag, content.people, true);
        }
        if (content.faces) {
            writeNamedFaces(*content.faces, content.size, own, xmp);
        }
        std::string text;
        if (Exiv2::XmpParser::encode(text, xmp, Exiv2::XmpParser::omitPacketWrapper) != 0) {
            throw Error(translate("it cannot be written as XMP"));
        }
        return text;
    } catch (const std::exception& error) {
        throw Error(content.photo.string() + ": " + error.what());
    }
}

} // namespace semblance
