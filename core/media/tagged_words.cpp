#include "core/media/tagged_words.h"

#include "core/base/letter_case.h"
#include "core/base/plain_words.h"
#include "core/media/file_kinds.h"
#include "core/media/tag_reader.h"

#include <set>
#include <sstream>

namespace semblance {
namespace {

using Texts = std::vector<std::string>;

Texts splitAt(char separator, const std::string& text) {
    Texts parts;
    std::istringstream rest(text);
    for (std::string part; parts.size() < mostKeywords && std::getline(rest, part, separator);) {
        if (part = tidied(part, longestTagText); !part.empty()) {
            parts.push_back(part);
        }
    }
    return parts;
}

/// Each with its levels, from the top.
std::vector<Texts> hierarchiesIn(const TagReader& in) {
    std::vector<Texts> paths;
    for (const auto& [key, separator] : {std::pair("Xmp.lr.hierarchicalSubject", '|'),
                                         {"Xmp.digiKam.TagsList", '/'},
                                         {"Xmp.MicrosoftPhoto.LastKeywordXMP", '/'},
                                         {"Xmp.mediapro.CatalogSets", '|'}}) {
        // Programs that write several write the same in each, but for their separators.
        for (const std::string& path : paths.empty() ? in.texts(key) : Texts()) {
            paths.push_back(splitAt(separator, path));
        }
    }
    const std::string field = "/mwg-kw:Keyword";
    for (const std::string& key : in.keysEndingIn(field)) {
        Texts& path = paths.emplace_back();
        for (std::size_t end = key.find(']'); end != std::string::npos;
             end = key.find(']', end + 1)) {
            path.push_back(in.text({key.substr(0, end + 1) + field}));
        }
        std::erase(path, "");
    }
    std::erase(paths, Texts());
    return paths;
}

/// With a question mark for each character beyond ASCII.
std::string asLossyAsIptc(const std::string& text) {
    std::string lossy;
    for (const unsigned char byte : text) {
        if (byte < 0x80 || byte >= 0xc0) {
            lossy += static_cast<char>(byte < 0x80 ? byte : '?');
        }
    }
    return lossy;
}

Texts flatKeywordsIn(const TagReader& in) {
    // IPTC cuts a keyword at 64 bytes, which may be in the middle of a character.
    constexpr std::size_t shortestCut = 61;
    const Texts exact = in.texts("Xmp.dc.subject");
    Texts all = exact;
    for (const std::string& keyword : in.texts("Iptc.Application2.Keywords")) {
        const std::string lossy = asLossyAsIptc(keyword);
        const auto isItsOriginal = [&](const std::string& other) {
            return keyword.size() >= shortestCut
                       ? other.starts_with(keyword.substr(0, shortestCut))
                       : keyword.find('?') != std::string::npos && asLossyAsIptc(other) == lossy;
        };
        if (std::ranges::none_of(exact, isItsOriginal)) {
            all.push_back(keyword);
        }
    }
    std::ranges::copy(splitAt(';', in.text({"Exif.Image.XPKeywords"}, longestCaption)),
                      std::back_inserter(all));
    return all;
}

bool isProgramsOwn(const Texts& path) {
    return (path.front() == "darktable" && path.size() > 1) ||
           path.front().starts_with("_Digikam_");
}

/// darktable repeats each level of its own tags as a flat keyword.
void dropProgramsOwn(Texts& flat, std::vector<Texts>& paths) {
    std::set<std::string> levels;
    for (const Texts& path : paths) {
        if (isProgramsOwn(path)) {
            levels.insert(path.begin(), path.end());
        }
    }
    if (levels.empty() && std::ranges::count(flat, "darktable") > 0 &&
        std::ranges::count(flat, "format") > 0) {
        levels = {"darktable", "format", "changed", "exported", "printed"};
        levels.insert(photoExtensions().begin(), photoExtensions().end());
    }
    std::erase_if(paths, isProgramsOwn);
    std::erase_if(flat, [&](const std::string& keyword) { return levels.contains(keyword); });
}

void takeInKeywords(Metadata& metadata, const TagReader& in) {
    std::vector<Texts> paths = hierarchiesIn(in);
    Texts flat;
    for (const std::string& keyword : flatKeywordsIn(in)) {
        // Bridge may write the whole path as a flat keyword. Our exports write its levels.
        if (const Texts path = splitAt('|', keyword);
            path.size() > 1 && (std::ranges::count(paths, path) > 0 || isProgramsOwn(path))) {
            paths.push_back(path);
        } else {
            flat.push_back(keyword);
        }
    }
    // An empty list is how a sidecar takes the file's keywords away.
    const bool isEmptied = flat.empty() && paths.empty() && in.has("Xmp.dc.subject");
    dropProgramsOwn(flat, paths);
    if (flat.empty() && paths.empty() && !isEmptied) {
        return;
    }
    std::set<std::string> given;
    for (std::string keyword : flat) {
        std::ranges::replace_if(keyword, [](char c) { return c == '|' || c == '/'; }, '-');
        given.insert(keyword);
    }
    metadata.keywordParents.clear();
    for (const Texts& path : paths) {
        // A separator in a name has become a dash in its hierarchy.
        if (!given.contains(path.back())) {
            flat.push_back(path.back());
        }
        const bool isOurs = path.size() == 2 && (path[0] == "Albums" || path[0] == "Topics");
        for (const std::string& parent : std::span(path).first(isOurs ? 0 : path.size() - 1)) {
            if (const KeywordParent link{path.back(), parent};
                metadata.keywordParents.size() < mostKeywords &&
                std::ranges::count(metadata.keywordParents, link) == 0) {
                metadata.keywordParents.push_back(link);
            }
        }
    }
    metadata.keywords = distinctNames(flat);
}

Texts peopleIn(const TagReader& in) {
    Texts people;
    for (const std::string prefix : {"/mwg-rs:", "/acdsee-rs:"}) {
        for (const std::string& key : in.keysEndingIn(prefix + "Name")) {
            // A region may also be a pet, a bar code or the point of focus.
            const std::string type = in.text({key.substr(0, key.rfind(':') + 1) + "Type"});
            if (type.empty() || type == "Face") {
                people.push_back(in.text({key}));
            }
        }
    }
    for (const char* field : {":PersonDisplayName", ".PersonInImage", ":PersonName"}) {
        for (const std::string& key : in.keysEndingIn(field)) {
            std::ranges::copy(in.texts(key), std::back_inserter(people));
        }
    }
    // That is what programs call a face that has no name yet.
    std::erase_if(people, [](const std::string& name) {
        return name == "Unknown" || name == "Ignored" || name == "ffffffffffffffff";
    });
    return distinctNames(people);
}

} // namespace

Texts distinctNames(const Texts& names) {
    Texts distinct;
    for (std::set<std::string> seen{""}; const std::string& raw : names) {
        if (distinct.size() == mostKeywords) {
            break;
        }
        if (std::string name = tidied(raw, longestTagText); seen.insert(folded(name)).second) {
            distinct.push_back(std::move(name));
        }
    }
    return distinct;
}

std::string cameraName(const std::string& make, const std::string& model) {
    if (lowerCased(model).starts_with(lowerCased(make.substr(0, make.find(' '))))) {
        return model;
    }
    return model.empty() ? make : make + ' ' + model;
}

bool isSlogan(const std::string& text, const std::string& camera) {
    // The short ones are the modes of Huawei's and other phones.
    constexpr std::string_view wholes =
        "|default|SONY DSC|SAMSUNG|SAMSUNG CSC|SAMSUNG CAMERA PICTURES|IMG|DCIM|My beautiful "
        "picture|"
        "Created with "
        "GIMP|AppleMark|cof|dav|mde|sdr|hdr|rhdr|oznor|oznorCO|ozedf|nor|fbt|ptr|btr|bty|"
        "edf|qrf|rpt|mon|hdrpl|smart|rbt|ptfbty|fpfbty|";
    constexpr auto starts = std::to_array<std::string_view>(
        {"exif jpeg", "exif img", "dcim 1", "lead technologies", "processed with vsco",
         "processed with moldiv", "processed with snapseed", "vluu ", "digimax ", "kenox ",
         "samsung digimax", "samsung techwin", "samsung vluu", "maker s date", "maker l date"});
    const std::string words = plainWords(text);
    const std::string maker = plainWords(camera);
    // A person would not write "My first digital camera" with a first word in capitals.
    const std::string first = text.substr(0, text.find(' '));
    const bool isBrand =
        (first.size() > 1 &&
         std::ranges::none_of(first, [](char c) { return 'a' <= c && c <= 'z'; })) ||
        hasWholeWords(maker, plainWords(first));
    return wholes.find('|' + text + '|') != std::string_view::npos ||
           std::ranges::any_of(starts, [&](auto start) { return words.starts_with(start); }) ||
           (isBrand && std::ranges::count(words, ' ') < 4 &&
            (words.ends_with("digital camera") || words.ends_with("digital still camera"))) ||
           (isBrand && words.find(' ') != std::string::npos && hasWholeWords(maker, words));
}

void takeInWords(Metadata& metadata, const TagReader& in) {
    const auto takeFirst = [&](std::string& field, TagReader::Keys keys, int longest) {
        for (const std::string_view key : keys) {
            if (std::string text = in.text({key}, longest);
                !text.empty() && !isSlogan(text, metadata.camera)) {
                field = std::move(text);
                return;
            }
        }
    };
    takeFirst(metadata.caption,
              {"Xmp.dc.description", "Iptc.Application2.Caption", "Exif.Image.ImageDescription",
               "Exif.Image.XPComment"},
              longestCaption);
    takeFirst(metadata.title,
              {"Xmp.dc.title", "Iptc.Application2.ObjectName", "Exif.Image.XPTitle"},
              longestTagText);
    takeInKeywords(metadata, in);
    // An empty list takes the file's people away, too.
    if (Texts people = peopleIn(in); !people.empty() || in.has("Xmp.iptcExt.PersonInImage")) {
        metadata.people = std::move(people);
    }
}

} // namespace semblance
