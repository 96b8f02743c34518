#pragma once

#include "core/media/metadata.h"
#include "core/media/tags.h"

#include <map>

namespace semblance {

/// The values of some tags as UTF-8, by Exiv2's keys. The tags must outlive it.
class TagReader {
public:
    using Keys = std::initializer_list<std::string_view>;

    explicit TagReader(const Tags& tags);

    [[nodiscard]] const Tags& tags() const { return *tags_; }
    [[nodiscard]] bool has(std::string_view key) const { return values_.contains(key); }
    /// Each item of a list, or each repeat of a tag.
    [[nodiscard]] std::vector<std::string> texts(std::string_view key) const;
    /// Tidied, of the first that has any.
    [[nodiscard]] std::string text(Keys keys, int longest = longestTagText) const;
    /// The first value of the first that has any, which may be a fraction.
    [[nodiscard]] std::optional<double> number(Keys keys) const;
    /// The values of one of EXIF's lists of fractions.
    [[nodiscard]] std::vector<double> fractions(std::string_view key) const;
    /// For the fields of XMP's structures, whose keys have the whole way to them.
    [[nodiscard]] std::vector<std::string> keysEndingIn(std::string_view end) const;

private:
    const Tags* tags_;
    bool isIptcLegacy_;
    std::multimap<std::string, const Exiv2::Metadatum*, std::less<>> values_;
};

} // namespace semblance
