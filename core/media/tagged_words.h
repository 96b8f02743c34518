#pragma once

#include "core/media/metadata.h"

namespace semblance {

class TagReader;

/// Replaces the keywords, people, caption and title that the tags have any of. What programs and
/// cameras put there for themselves does not count.
void takeInWords(Metadata& metadata, const TagReader& in);

/// Tidied, each once, and no more than mostKeywords.
[[nodiscard]] std::vector<std::string> distinctNames(const std::vector<std::string>& names);

/// The model with its maker, unless it names that.
[[nodiscard]] std::string cameraName(const std::string& make, const std::string& model);

/// Whether it is what a camera writes in the place of a caption.
[[nodiscard]] bool isSlogan(const std::string& text, const std::string& camera);

} // namespace semblance
