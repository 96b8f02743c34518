#pragma once

#include "core/base/bytes.h"

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

namespace semblance {

using Json = nlohmann::ordered_json;

/// Sets `field` to a path and, if that is not UTF-8, `field`_hex to its exact bytes.
void setPath(Json& object, const std::string& field, const std::string& path);
/// Sets `field` to a list of paths, or of such lists, and, if any is not UTF-8, `field`_hex to the
/// bytes of each.
void setPaths(Json& object, const std::string& field, const Json& paths);

/// The reverse of setPath(). Throws Json::exception.
[[nodiscard]] std::string pathIn(const Json& object, const std::string& field);
/// The reverse of setPaths(), for one list.
[[nodiscard]] std::vector<std::string> pathsIn(const Json& object, const std::string& field);

/// Two digits a byte, for what JSON's strings cannot hold.
[[nodiscard]] std::string asHex(ByteView bytes);
[[nodiscard]] Bytes fromHex(const std::string& hex);

/// A score, without the digits that widening a float would add.
[[nodiscard]] double rounded(double score);

/// On one line unless it is indented. Bytes that are not UTF-8 become replacement characters.
[[nodiscard]] std::string jsonText(const Json& value, int indent = -1);

} // namespace semblance
