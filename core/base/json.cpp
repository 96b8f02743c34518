#include "core/base/json.h"

#include "core/base/bytes.h"

#include <algorithm>
#include <cmath>
#include <fmt/ranges.h>

namespace semblance {
namespace {

bool isUtf8(const std::string& text) {
    return jsonText(text) == Json(text).dump(-1, ' ', false, Json::error_handler_t::ignore);
}

std::string hexOf(const std::string& text) {
    return fmt::format("{:02x}", fmt::join(asBytes(text), ""));
}

} // namespace

void setPath(Json& object, const std::string& field, const std::string& path) {
    object[field] = path;
    if (!isUtf8(path)) {
        object[field + "_hex"] = hexOf(path);
    }
}

void setPaths(Json& object, const std::string& field, const std::vector<std::string>& paths) {
    object[field] = paths;
    if (!std::ranges::all_of(paths, isUtf8)) {
        std::ranges::transform(paths, std::back_inserter(object[field + "_hex"]), hexOf);
    }
}

double rounded(double score) {
    return std::round(score * 1e7) / 1e7;
}

std::string jsonText(const Json& value, int indent) {
    return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

} // namespace semblance
