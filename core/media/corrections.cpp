#include "core/media/corrections.h"

#include "core/base/error.h"
#include "core/base/json.h"
#include "core/base/letter_case.h"
#include "core/base/translate.h"
#include "core/media/face_note_json.h"
#include "core/media/tagged_words.h"
#include "core/media/written_dates.h"

namespace semblance {
namespace {

bool hasKeyword(const std::vector<std::string>& keywords, const std::string& keyword) {
    return !keywords.empty() && std::ranges::count(keywords, folded(keyword), folded) > 0;
}

void moveKeyword(const std::string& keyword, std::vector<std::string>& from,
                 std::vector<std::string>& to) {
    std::erase_if(from, [&](const std::string& own) { return folded(own) == folded(keyword); });
    if (!hasKeyword(to, keyword)) {
        to.push_back(keyword);
    }
}

constexpr std::array placeFields{
    std::pair("district", &Place::district), std::pair("town", &Place::town),
    std::pair("region", &Place::region), std::pair("country", &Place::country)};

Corrections correctionsIn(const Json& json) {
    const std::vector<std::string> none;
    Corrections read{.keywords = distinctNames(json.value("keywords", none)),
                     .removedKeywords = distinctNames(json.value("removed_keywords", none)),
                     .taken = dateInTag(json.value("taken", "")),
                     .quarterTurns = json.value("turn", 0) / 90,
                     .notFavourite = json.value("not_favourite", false)};
    if (json.contains("caption")) {
        read.caption = tidied(json.value("caption", ""), longestCaption, true);
    }
    if (json.contains("place")) {
        Place& place = read.place.emplace();
        for (const auto& [name, field] : placeFields) {
            place.*field = tidied(json["place"].value(name, ""), longestTagText);
        }
    }
    if (json.contains("latitude")) {
        read.position = {json.at("latitude").get<double>(), json.at("longitude").get<double>()};
    }
    for (const Json& note : json.value("faces", Json::array())) {
        read.faces.push_back(faceNoteIn(note));
    }
    if (read.quarterTurns < 0 || read.quarterTurns > 3 ||
        (read.position && !isKnown(*read.position)) || (json.contains("taken") && !read.taken)) {
        throw Error(translate("a photo's corrections have a value out of range"));
    }
    return read;
}

} // namespace

bool Corrections::removes(const std::string& keyword) const {
    return hasKeyword(removedKeywords, keyword);
}

void Corrections::addKeyword(const std::string& keyword) {
    moveKeyword(keyword, removedKeywords, keywords);
}

void Corrections::removeKeyword(const std::string& keyword) {
    moveKeyword(keyword, keywords, removedKeywords);
}

void Corrections::add(const Corrections& other) {
    for (const auto list : {&Corrections::keywords, &Corrections::removedKeywords}) {
        for (const std::string& keyword : other.*list) {
            if (!hasKeyword(keywords, keyword) && !removes(keyword)) {
                (this->*list).push_back(keyword);
            }
        }
    }
    caption = caption ? caption : other.caption;
    taken = taken ? taken : other.taken;
    if (!place) {
        place = other.place;
        position = other.position;
    }
    notFavourite = notFavourite || other.notFavourite;
    const std::vector<FaceNote> own = faces;
    std::ranges::copy_if(other.faces, std::back_inserter(faces), [&](const FaceNote& note) {
        return std::ranges::none_of(own, [&](const FaceNote& ours) {
            return ours.picture == note.picture && frameOneFace(ours.box, note.box);
        });
    });
}

Metadata Corrections::appliedTo(Metadata metadata) const {
    std::erase_if(metadata.keywords, std::bind_front(&Corrections::removes, this));
    std::erase_if(metadata.keywordParents, [this](const KeywordParent& link) {
        return removes(link.keyword) || removes(link.parent);
    });
    for (const std::string& keyword : keywords) {
        if (!hasKeyword(metadata.keywords, keyword)) {
            metadata.keywords.push_back(keyword);
        }
    }
    metadata.caption = caption.value_or(metadata.caption);
    metadata.taken = taken ? taken : metadata.taken;
    if (place) {
        metadata.place = *place;
        metadata.position = position;
    }
    metadata.favourite = metadata.favourite && !notFavourite;
    return metadata;
}

std::string Corrections::text() const {
    Json json = Json::object();
    const auto put = [&]<typename Value>(const char* field, const Value& value) {
        if (value != Value()) {
            json[field] = value;
        }
    };
    put("keywords", keywords);
    put("removed_keywords", removedKeywords);
    if (caption) {
        json["caption"] = *caption;
    }
    put("taken", taken ? taken->xmpText() : "");
    if (place) {
        for (const auto& [name, field] : placeFields) {
            json["place"][name] = *place.*field;
        }
    }
    if (position) {
        json["latitude"] = position->latitude;
        json["longitude"] = position->longitude;
    }
    put("turn", 90 * quarterTurns);
    put("not_favourite", notFavourite);
    for (const FaceNote& note : faces) {
        json["faces"].push_back(faceNoteAsJson(note));
    }
    return jsonText(json);
}

Corrections Corrections::fromText(const std::string& text) try {
    return correctionsIn(Json::parse(text));
} catch (const Json::exception& error) {
    throw Error(translate("a photo's corrections cannot be read: {:.200}", error.what()));
}

} // namespace semblance
