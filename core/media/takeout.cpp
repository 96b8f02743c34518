#include "core/media/takeout.h"

#include "core/base/error.h"
#include "core/base/letter_case.h"
#include "core/base/plain_words.h"
#include "core/base/text_decoding.h"
#include "core/base/translate.h"
#include "core/media/tagged_words.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <charconv>
#include <cmath>

namespace semblance {
namespace {

using Record = nlohmann::json;

/// A real one has a thousandth of that.
constexpr std::uintmax_t mostRecordBytes = 1'000'000;
/// Before any number in brackets, and before ".json".
constexpr std::size_t longestRecordName = 46;
constexpr std::string_view supplement = ".supplemental-metadata";

/// A photo's name without what Takeout adds to it: a-edited(1).jpg is of a.jpg.
struct UploadedName {
    std::string stem;
    std::string extension;
    /// Such as "(1)", for a name that the folder had already.
    std::string number;

    explicit UploadedName(const std::string& name)
        : stem(name.substr(0, name.rfind('.'))), extension(name.substr(stem.size())) {
        takeNumber();
        for (const std::string_view ending :
             {"-edited", "-bearbeitet", "-modifié", "-modifie\u0301", "-editado", "-ha editado",
              "-editat", "-modificato", "-bewerkt", "-edytowane", "-redigeret", "-redigerad",
              "-redigert", "-muokattu", "-upraveno", "-изменено", "-編集済み", "-수정됨",
              "-已修改"}) {
            stem.resize(stem.size() - (stem.ends_with(ending) ? ending.size() : 0));
        }
        takeNumber();
    }

    void takeNumber() {
        if (const std::size_t open = stem.rfind('(');
            number.empty() && open != std::string::npos && stem.ends_with(')') &&
            stem.find_first_not_of("0123456789", open + 1) == stem.size() - 1) {
            number = stem.substr(open);
            stem.resize(open);
        }
    }
};

/// Google counts characters in some archives, and bytes in others.
std::vector<std::string> cutFormsOf(const std::string& name) {
    std::vector<std::string> forms{name};
    if (name.size() > longestRecordName) {
        std::size_t end = 0;
        for (std::size_t count = 0; end < name.size(); ++end) {
            if ((static_cast<unsigned char>(name[end]) & 0xc0U) != 0x80 &&
                count++ == longestRecordName) {
                break;
            }
        }
        forms.push_back(name.substr(0, end));
        forms.push_back(name.substr(0, longestRecordName));
    }
    return forms;
}

Record parsedRecord(const std::filesystem::path& file) {
    Record record = Record::parse(decodedText(readFile(file, mostRecordBytes)), nullptr, false);
    if (record.is_discarded()) {
        throw Error(translate("it is not JSON"));
    }
    return record;
}

/// Null if there is no such field.
const Record& fieldOf(const Record& object, const char* name) {
    static const Record none;
    return object.contains(name) ? object[name] : none;
}

std::string textOf(const Record& value) {
    return value.is_string() ? value.get<std::string>() : "";
}

std::optional<std::int64_t> timeOf(const Record& value) {
    constexpr std::int64_t year1826 = -4'544'208'000;
    constexpr std::int64_t year2200 = 7'258'118'400;
    const Record& stamp = fieldOf(value, "timestamp");
    const std::string text = stamp.is_number_integer() ? stamp.dump() : textOf(stamp);
    std::int64_t seconds = 0;
    const char* end = text.c_str() + text.size();
    return std::from_chars(text.c_str(), end, seconds).ptr == end && year1826 < seconds &&
                   seconds < year2200 && !isClockAtZero(seconds)
               ? std::optional(seconds)
               : std::nullopt;
}

std::optional<Position> positionOf(const Record& value) {
    const auto degrees = [&](const char* name) {
        const Record& field = fieldOf(value, name);
        const Record number =
            Record::parse(field.is_number() ? field.dump() : textOf(field), nullptr, false);
        return number.is_number() ? number.get<double>() : NAN;
    };
    const Position at{degrees("latitude"), degrees("longitude")};
    return isKnown(at) ? std::optional(at) : std::nullopt;
}

/// Only its letters and digits, since Takeout replaces some other characters in a file's name.
std::string lettersOf(const std::string& name) {
    std::string letters = plainWords(name);
    std::erase(letters, ' ');
    return letters;
}

/// A record's title has the whole name that was uploaded.
bool isRecordOf(const std::string& photoName, const std::string& fileName,
                const std::string& title) {
    const UploadedName name(photoName);
    if (title.empty() || fileName.starts_with(photoName + '.') ||
        fileName.starts_with(name.stem + name.extension)) {
        return true;
    }
    if (!name.number.empty() && !fileName.ends_with(name.number + ".json") &&
        UploadedName(title).number != name.number) {
        return false;
    }
    // A photo's own name may be cut as well, even in the middle of "-edited".
    const bool isCut = photoName.size() > longestRecordName + 3;
    const std::size_t dash = name.stem.rfind('-');
    const bool endsInEdited = dash != std::string::npos &&
                              std::string_view("-edited").starts_with(name.stem.substr(dash));
    const std::string own =
        lettersOf(isCut && endsInEdited ? name.stem.substr(0, dash) : name.stem);
    const std::string uploaded = lettersOf(UploadedName(title).stem);
    return own == uploaded || (isCut && uploaded.starts_with(own));
}

} // namespace

std::vector<std::string> takeoutNamesFor(const std::string& photoName,
                                         const std::function<bool(const std::string&)>& exists) {
    // So many photos may share the first 46 characters of their names.
    constexpr int mostNamesakes = 50;
    std::vector<std::string> names;
    const auto look = [&](const std::string& start, const std::string& number) {
        const std::string name = start + number + ".json";
        const bool found = exists(name);
        if (found && std::ranges::count(names, name) == 0) {
            names.push_back(name);
        }
        return found;
    };
    const auto lookFor = [&](const std::string& uploaded, const std::string& number) {
        for (const std::string& form : cutFormsOf(uploaded + std::string(supplement))) {
            const bool isCut = form.size() < uploaded.size();
            bool goesOn = look(form, number) && isCut && number.empty();
            for (int other = 1; goesOn && other < mostNamesakes; ++other) {
                goesOn = look(form, fmt::format("({})", other));
            }
        }
        look(uploaded, number);
    };
    const UploadedName name(photoName);
    lookFor(photoName, "");
    // A number is either Takeout's, or was in the name before.
    lookFor(name.stem + name.number + name.extension, "");
    lookFor(name.stem + name.extension, name.number);
    // An edit of a HEIC is a JPEG, and some uploads had no extension.
    if (photoName.size() > (name.stem + name.number + name.extension).size()) {
        for (const char* original : {".HEIC", ".heic", ".JPG", ".PNG", ".png"}) {
            lookFor(name.stem + original, name.number);
        }
    }
    lookFor(name.stem, name.number);
    return names;
}

bool isTakeoutAlbumName(std::string_view name) {
    constexpr auto names = std::to_array<std::string_view>(
        {"metadata", "metadaten", "metadonnees", "metadatos", "metadati", "metadados", "metadane",
         "metadades", "metatiedot", "metaadatok", "metagegevens", "метаданные", "メタデータ",
         "元数据", "메타데이터"});
    return name.ends_with(".json") &&
           std::ranges::count(names, unaccented(name.substr(0, name.rfind('.')))) > 0;
}

std::optional<TakeoutRecord> readTakeoutRecord(const std::filesystem::path& json,
                                               const std::string& photoName) {
    const Record record = parsedRecord(json);
    const std::string title = textOf(fieldOf(record, "title"));
    // Other programs write NAME.json too, with fields of the same plain names.
    const bool isGoogles = record.contains("photoTakenTime") || record.contains("geoData") ||
                           record.contains("creationTime") ||
                           (!title.empty() && json.filename().native().starts_with(title));
    if (!isGoogles || !isRecordOf(photoName, json.filename(), title)) {
        return std::nullopt;
    }
    std::vector<std::string> people;
    for (const Record& person : fieldOf(record, "people")) {
        people.push_back(textOf(fieldOf(person, "name")));
    }
    const std::optional<Position> placed = positionOf(fieldOf(record, "geoData"));
    return TakeoutRecord{timeOf(fieldOf(record, "photoTakenTime")),
                         timeOf(fieldOf(record, "creationTime")),
                         placed ? placed : positionOf(fieldOf(record, "geoDataExif")),
                         tidied(textOf(fieldOf(record, "description")), longestCaption, true),
                         distinctNames(people),
                         fieldOf(record, "favorited") == true};
}

std::string readTakeoutAlbum(const std::filesystem::path& json, bool isSurelyGoogles) {
    constexpr int longestAlbumName = 120;
    const Record record = parsedRecord(json);
    const Record& album = record.contains("albumData") ? record["albumData"] : record;
    if (!isSurelyGoogles && !fieldOf(album, "date").contains("timestamp")) {
        return {};
    }
    const std::string title = tidied(textOf(fieldOf(album, "title")), longestAlbumName);
    // Older archives have a folder for each day.
    const bool isDay = title.size() >= 10 && Period::parse(title.substr(0, 10)) &&
                       title.find_first_not_of("0123456789-# ") == std::string::npos;
    const bool isYear = title.starts_with("Photos from ") && Period::parse(title.substr(12));
    return isDay || isYear ? "" : title;
}

} // namespace semblance
