#pragma once

#include <nlohmann/json.hpp>

namespace semblance::cli {

using Json = nlohmann::ordered_json;

/// Sets `field` to a path and, if that is not UTF-8, `field`_hex to its exact bytes.
void setPath(Json& object, const std::string& field, const std::string& path);

/// Sets `field` to a list of paths and, if any is not UTF-8, `field`_hex to the bytes of each.
void setPaths(Json& object, const std::string& field, const std::vector<std::string>& paths);

/// A score, without the digits that widening a float would add.
[[nodiscard]] double rounded(double score);

/// One line on standard output.
void printJson(const Json& value);

} // namespace semblance::cli
