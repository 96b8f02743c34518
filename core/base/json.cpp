#include "core/base/json.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <fmt/ranges.h>

namespace semblance {
namespace {

bool isUtf8(const Json& texts) {
    return jsonText(texts) == texts.dump(-1, ' ', false, Json::error_handler_t::ignore);
}

/// Of a text, or of each in nested lists.
Json hexOf(const Json& texts) {
    if (texts.is_string()) {
        return asHex(asBytes(texts.get_ref<const std::string&>()));
    }
    Json list = Json::array();
    std::ranges::transform(texts, std::back_inserter(list), hexOf);
    return list;
}

} // namespace

void setPath(Json& object, const std::string& field, const std::string& path) {
    setPaths(object, field, path);
}

void setPaths(Json& object, const std::string& field, const Json& paths) {
    object[field] = paths;
    if (!isUtf8(paths)) {
        object[field + "_hex"] = hexOf(paths);
    }
}

std::string pathIn(const Json& object, const std::string& field) {
    return object.contains(field + "_hex") ? std::string(asText(fromHex(object[field + "_hex"])))
                                           : object.at(field).get<std::string>();
}

std::vector<std::string> pathsIn(const Json& object, const std::string& field) {
    const bool isHex = object.contains(field + "_hex");
    std::vector<std::string> paths = object.at(isHex ? field + "_hex" : field);
    for (std::string& path : isHex ? paths : std::span<std::string>()) {
        path = asText(fromHex(path));
    }
    return paths;
}

std::string asHex(ByteView bytes) {
    return fmt::format("{:02x}", fmt::join(bytes, ""));
}

Bytes fromHex(const std::string& hex) {
    Bytes bytes(hex.size() / 2);
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        std::from_chars(&hex[2 * i], &hex[2 * i] + 2, bytes[i], 16);
    }
    return bytes;
}

double rounded(double score) {
    return std::round(score * 1e7) / 1e7;
}

std::string jsonText(const Json& value, int indent) {
    return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

} // namespace semblance
