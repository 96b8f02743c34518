#include "app/cli/json_output.h"

#include "app/cli/terminal.h"

#include <fmt/format.h>

namespace semblance::cli {
namespace {

std::string serialised(const Json& value, Json::error_handler_t badBytes) {
    return value.dump(-1, ' ', false, badBytes);
}

bool isUtf8(const std::string& text) {
    return serialised(text, Json::error_handler_t::replace) ==
           serialised(text, Json::error_handler_t::ignore);
}

std::string hexOf(const std::string& text) {
    const std::vector<std::uint8_t> bytes(text.begin(), text.end());
    return fmt::format("{:02x}", fmt::join(bytes, ""));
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

void printJson(const Json& value) {
    printResult(serialised(value, Json::error_handler_t::replace) + '\n');
}

} // namespace semblance::cli
