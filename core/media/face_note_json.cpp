#include "core/media/face_note_json.h"

#include "core/base/error.h"
#include "core/base/letter_case.h"
#include "core/base/translate.h"
#include "core/media/metadata.h"

#include <fmt/format.h>

#include <charconv>

namespace semblance {
namespace {

void requireOfNote(bool isSound) {
    if (!isSound) {
        throw Error(translate("a note on a face has a value out of range"));
    }
}

std::int64_t idOfNoteIn(const Json& json) {
    requireOfNote(json.is_number_integer() && json > 0 && json < 1LL << 53);
    return json;
}

} // namespace

Json boxAsJson(Region box) {
    Json numbers = Json::array();
    for (const float number : {box.x, box.y, box.width, box.height}) {
        // The shortest decimal that is read back as the same float.
        numbers.push_back(Json::parse(fmt::to_string(number)));
    }
    return numbers;
}

Region boxIn(const Json& json) {
    const Region box{json.at(0), json.at(1), json.at(2), json.at(3)};
    constexpr float rounding = 1e-3F;
    requireOfNote(std::min(box.x, box.y) > -rounding && std::min(box.width, box.height) > 0 &&
                  std::max(box.x + box.width, box.y + box.height) < 1 + rounding);
    return box;
}

Json faceNoteAsJson(const FaceNote& note) {
    Json json{{"box", boxAsJson(note.box)}, {"picture", fmt::format("{:016x}", note.picture)}};
    if (!note.name.empty()) {
        json["name"] = note.name;
    } else if (note.person != 0) {
        json["person"] = note.person;
    }
    if (note.group != 0) {
        json["group"] = note.group;
    }
    if (!note.isNot.empty()) {
        json["not"] = note.isNot;
    }
    for (const auto& [field, isSo] :
         {std::pair("hidden", note.isHidden), {"no_face", note.isNoFace}}) {
        if (isSo) {
            json[field] = true;
        }
    }
    if (const std::optional<FaceFingerprint>& print = note.fingerprint) {
        json["model"] = print->model;
        json["fingerprint"] = asHex(Bytes(print->values.begin(), print->values.end()));
    }
    return json;
}

FaceNote faceNoteIn(const Json& json) {
    FaceNote note{.box = boxIn(json.at("box")),
                  .name = tidied(json.value("name", ""), longestTagText),
                  .isHidden = json.value("hidden", false),
                  .isNoFace = json.value("no_face", false)};
    const std::string picture = json.at("picture");
    const char* end = picture.c_str() + picture.size();
    requireOfNote(std::from_chars(picture.c_str(), end, note.picture, 16).ptr == end);
    if (!note.name.empty()) {
        note.person = personCalled(note.name);
    } else if (json.contains("person")) {
        note.person = idOfNoteIn(json["person"]);
    }
    note.group = json.contains("group") ? idOfNoteIn(json["group"]) : 0;
    for (const Json& person : json.value("not", Json::array())) {
        note.isNot.push_back(idOfNoteIn(person));
    }
    if (json.contains("fingerprint")) {
        FaceFingerprint& print = note.fingerprint.emplace(FaceFingerprint{json.at("model")});
        const Bytes values = fromHex(json["fingerprint"]);
        requireOfNote(values.size() == print.values.size());
        std::ranges::copy(values, print.values.begin());
    }
    return note;
}

} // namespace semblance
